#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(binding = 1) uniform texture2D map;
layout(binding = 2) uniform sampler filtering;
vec2 place() {
    if (n > 0)
        u++;
    return vec2(f);
}
void main() { f = texture(sampler2D(map, filtering), place()).x; }
// check: BranchConditional
// check: Label
// check: Label
// check: SampledImage
// check: ImageSampleImplicitLod
