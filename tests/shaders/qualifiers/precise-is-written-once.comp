#version 450
precise precise float sum; // error: conflicting-qualifiers
void main() {}
