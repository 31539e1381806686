#version 450
void main() {
    gl_ClipDistance[4] = 0.0;
    gl_ClipDistance[1] = 0.0;
}
// check: 9: 8(int) Constant 5
// check: 10: TypeArray 6(float) 9
// check: (gl_PerVertex): TypeStruct 7(fvec4) 6(float) 10
