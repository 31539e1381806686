#version 450
float union; // error: reserved-word
void main() {}
