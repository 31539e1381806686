#version 460
// Functions of whole vectors.
void main() {
    float v0 = length(vec2(3, 4)); // check: Constant 1084227584
    float v1 = distance(vec2(1), vec2(6, 13)); // check: Constant 1095761920
    float v2 = cross(vec3(1, 2, 3), vec3(4, 5, 7)).y * 3.0; // check: Constant 1097859072
    float v3 = reflect(vec2(1, -2), vec2(0, 1)).y; // check: Constant 1073741824
    float v4 = refract(vec2(1, 0), vec2(0, 1), 2.0).x; // check: Constant 0
    float v5 = outerProduct(vec3(1, 2, 3), vec2(5, 7))[1].z; // check: Constant 1101529088
}
