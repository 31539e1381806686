#version 450
layout(depth_less) out float gl_FragDepth;
layout(location = 0) out vec4 color;
void main() { color = vec4(1); gl_FragDepth = 0.5; }
// flags: -V -gV
// check: Name * "gl_FragDepth"
// check: Name * "color"
