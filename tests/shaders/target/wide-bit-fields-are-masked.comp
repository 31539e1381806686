#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_long_vector : require
void main() {
    vector<int64_t, 5> value;
    value = bitfieldInsert(bitfieldExtract(value, 3, 40), bitfieldReverse(value), 7, 33);
}
// check: ShiftRightLogical
// check: ISub
// check: BitReverse
// check: BitReverse
// check-not: BitField
