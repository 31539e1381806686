#version 460
// flags: -V --target-env vulkan1.1
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(constant_id = 0) const uint WIDTH = 16;
void main() {
    uint words[8];
    float row[WIDTH / 2];
    coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> m;
    bitcastQCOM(words, row);
    vectorToCoopmatQCOM(words, m);
    coopmatToVectorQCOM(m, words);
}
// check: BitCastArrayQCOM
// check: Store *(row)
// check: CompositeConstructCoopMatQCOM
// check: Store *(m)
// check: CompositeExtractCoopMatQCOM
// check: Store *(words)
