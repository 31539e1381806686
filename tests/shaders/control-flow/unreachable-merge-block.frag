#version 450
void main() {
    if (gl_FrontFacing) discard;
    else return;
    gl_FragDepth = 0.0;
}
// check: Kill
// check: Return
// check: 11: Label
// check: Unreachable
// check-not: Store
