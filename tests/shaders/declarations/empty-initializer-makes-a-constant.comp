#version 450
#extension GL_EXT_null_initializer : require
struct Cell { float weight; int count; };
const Cell blank[2] = {};
void main() {
    const ivec2 origin = {};
    float sized[origin.y + blank[1].count + 7];
    sized[0] = blank[gl_LocalInvocationIndex].weight;
}
// check: Constant 7
// check: ConstantComposite
// check-not: ConstantNull
