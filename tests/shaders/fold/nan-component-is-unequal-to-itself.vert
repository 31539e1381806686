#version 450
const vec2 c = sqrt(vec2(-1.0));
layout(location = 0) out int o;
void main() { o = c.x != c.x ? 11 : 22; }
// check: Constant 11
// check-not: Constant 22
