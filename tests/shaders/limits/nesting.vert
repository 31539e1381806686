#version 450
#define OPEN_8 ((((((((
#define OPEN_64 OPEN_8 OPEN_8 OPEN_8 OPEN_8 OPEN_8 OPEN_8 OPEN_8 OPEN_8
#define OPEN_512 OPEN_64 OPEN_64 OPEN_64 OPEN_64 OPEN_64 OPEN_64 OPEN_64 OPEN_64
float deep = OPEN_512 1.0; // error: nesting-limit
void main() {}
