#version 450
// flags: -l units-disagree-on-layout.geom.glsl
// error@none: conflicting-stage-layout
// error@3: per-vertex-size-mismatch
layout(triangles) in;
layout(points, max_vertices = 1) out;
void main() {}
