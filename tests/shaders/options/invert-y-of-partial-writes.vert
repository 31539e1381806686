#version 460
// flags: -V --invert-y
layout(location = 0) in vec3 place;
void main() {
    gl_Position.zyx = place;
    // check: CompositeExtract * 1
    // check: FNegate
    // check: CompositeInsert * 1
    // check: Store
    gl_Position.y += 1.0;
    // check: Load
    // check: FNegate
    // check: FAdd
    // check: FNegate
    // check: Store
    gl_Position[gl_VertexIndex] = 2.0;
    // check: VectorExtractDynamic
    // check: FNegate
    // check: Select
    // check: Store
}
