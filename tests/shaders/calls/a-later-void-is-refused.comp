#version 450
void twice(void, void) {} // error: void-declaration
void last(int count, void) {} // error: void-declaration
void main() {}
