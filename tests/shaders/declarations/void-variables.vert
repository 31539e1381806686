#version 450
void nothing; // error: void-declaration
struct Empty { void member; }; // error: void-declaration
void main() {}
