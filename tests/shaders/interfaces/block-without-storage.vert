#version 450
precise Data { float value; }; // error: block-without-storage
void main() {}
