#version 450
struct Light { vec3 color; bool is_on; };
layout(binding = 0) uniform Scene { Light light; } scene;
layout(binding = 1) uniform sampler2D albedo;
float scaled(float x, const float factor) {
    for (int i = 0; i < 2; i++) {
        x *= factor;
    }
    return x;
}
void main() {
    const float limit = 4.0;
    float unused = scaled(1.0, limit);
}
// flags: -V -gV
// check: 17: String "float"
// check: 43: String "factor"
// check: 55: String "bool"
// check: 62: String "is_on"
// check: 86: String "@sampler2D"
// check: 101: String "i"
// check: 29: * 20(DebugFunction)
// check: 42: * 26(DebugLocalVariable) 43
// check: 56: * 2(DebugTypeBasic) 55
// check: 11(DebugTypeMember) 62 56
// check: 18(DebugGlobalVariable) * 74(scene)
// check: 93: * 21(DebugLexicalBlock) * 29
// check: 100: * 26(DebugLocalVariable) 101 * 93
// check: 28(DebugDeclare) * 145(unused)
// check: 29(DebugValue) 42 25(factor)
// check: 23(DebugScope) 93
// check: 28(DebugDeclare) 100 99(i)
// check: 23(DebugScope) 29
// check: ReturnValue
// check-not: #version
