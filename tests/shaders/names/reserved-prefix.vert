#version 450
float gl_mine; // error: reserved-name
void main() {}
