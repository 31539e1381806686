#version 450
// note@6: used-here
layout(location = 0) in vec4; // warning: layout-without-effect
// error@3: name-missing
float twice(float) { return 2.0 * x; } // error: name-missing
void main() { gl_Position = position * twice(position.w); }
