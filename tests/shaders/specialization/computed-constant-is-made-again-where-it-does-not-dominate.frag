#version 450
layout(constant_id = 0) const int quality = 1;
const vec2 radii = vec2(2.0, 8.0);
const float radius = radii[quality];
const int unused = ivec2(3, 5)[quality] + 1;
layout(location = 0) out vec4 color;
float twice() { return 2.0 * radius; }
void main() {
    if (color.w > 0.0)
        color.x = radius;
    color.y = radius;
    for (int i = 0; i < 2; i++)
        color.z += radius + twice();
}
// check: (main): * Function
// check: SelectionMerge
// check: VectorExtractDynamic
// check: Branch
// check: VectorExtractDynamic
// check: LoopMerge
// check: FunctionEnd
// check: VectorExtractDynamic
// check-not: unused
