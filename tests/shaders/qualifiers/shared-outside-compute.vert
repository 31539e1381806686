#version 450
shared float total; // error: wrong-stage
void main() {}
