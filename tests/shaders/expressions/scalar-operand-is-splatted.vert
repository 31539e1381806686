#version 450
vec3 v;
void main() {
    v = v + 1.0;
    v = v * 2.0;
}
// check: CompositeConstruct 11 11 11
// check: FAdd
// check: VectorTimesScalar
