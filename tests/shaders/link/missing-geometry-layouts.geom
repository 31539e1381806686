#version 450
// error@none: missing-stage-layout, missing-stage-layout
layout(triangles) in;
void main() {}
