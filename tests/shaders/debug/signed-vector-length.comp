#version 450
// flags: -V -gV
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int count = 8;
void main() { vector<float, count> row; }
// check: (DebugTypeArray)
// check-not: DebugTypeVectorIdEXT
