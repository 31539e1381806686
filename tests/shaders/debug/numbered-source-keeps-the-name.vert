#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require
void main() {
#line 40 "generated.h"
    gl_PointSize = 1.0;
#line 50 3
    gl_Position = vec4(0.0);
}
// flags: -V -g
// check: 7: String "generated.h"
// check: Line 7 40 0
// check: Line 7 50 0
