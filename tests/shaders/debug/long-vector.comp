#version 450
#extension GL_EXT_long_vector : require
void main() { vector<float, 7> wide; }
// flags: --target-env vulkan1.3 -gV
// check: 34: * Constant 7
// check: 109(DebugTypeVectorIdEXT) 32 34
