#version 460
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<int, 2> t;
layout(binding = 1) readonly uniform tensorARM<int, 2> sealed;
layout(binding = 2) writeonly uniform tensorARM<int, 2> sink;
void main() {
    int whole;
    float real;
    tensorReadARM(t, uint[](0), whole); // error: wrong-dimension-count
    tensorReadARM(t, uint[](0, 0), real); // error: invalid-builtin-call
    tensorReadARM(t, uint[](0, 0), whole, gl_TensorOperandsOutOfBoundsValueARM); // error: invalid-builtin-call
    tensorWriteARM(t, uint[](0, 0), whole, gl_TensorOperandsOutOfBoundsValueARM, 1); // error: invalid-builtin-call
    tensorWriteARM(sealed, uint[](0, 0), whole); // error: memory-qualifier-dropped
    tensorWriteARM(sink, uint[](0, 0), whole);
    tensorReadARM(sink, uint[](0, 0), whole); // error: memory-qualifier-dropped
    tensorSizeARM(t, 2); // error: invalid-builtin-call
}
