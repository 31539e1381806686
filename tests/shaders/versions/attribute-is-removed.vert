#version 300 es
// flags: none
attribute vec4 position; // error: removed-qualifier
void main() {}
