#version 460
layout(constant_id = 0) const int i = 1;
const vec3 k = vec3(1.0, 2.0, 3.0);
void main() {
    vec3 v = k[i].xxx;
}
// check: VectorExtractDynamic
// check: CompositeConstruct
