#version 320 es
// flags: none
uniform Row { float a; } row[2];
uniform Grid { float a; } grid[2][2]; // error: not-in-language
void main() {}
