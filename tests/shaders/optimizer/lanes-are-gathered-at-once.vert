#version 460
// flags: -V --target-env vulkan1.2 -O
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 other;
layout(location = 0) out vec4 mixed;
void main() {
    gl_Position = vec4(position, 1.0);
    vec4 both = other;
    both.x = position.z;
    both.w = position.x;
    mixed = both;
}
// check: CompositeConstruct
// check: VectorShuffle * 2 4 5 0
// check-not: CompositeExtract
// check-not: CompositeInsert
