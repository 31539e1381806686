#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) precise buffer Cell { float exact; };
layout(binding = 0) buffer Data { Cell cell; float x; };
void main() { cell.exact = x * x; }
// check: NoContraction
