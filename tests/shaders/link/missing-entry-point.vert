#version 450
// error@none: missing-entry-point
void main();
