#version 450
#extension GL_EXT_long_vector : require
void twice(inout vector<float, 3> value) { value += value; }
void main() {
    vec3 plain = vec3(1.0);
    twice(plain);
}
// check: Load *(plain)
// check: FunctionCall
// check: Store *(plain)
