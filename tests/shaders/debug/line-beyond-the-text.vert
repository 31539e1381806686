#version 450
void main() {
#line 7000
    gl_PointSize = 1.0;
}
// flags: -V -gVS
// check: 19: String "#version 450
// check: 35(DebugSource) 2 19
// check: 23: * Constant 4
// check: 103(DebugLine) 18 23 23
// check: Store
