#version 450
void main() {
    vec3 few = vec3(1.0, 2.0); // error: invalid-constructor
    vec2 many = vec2(1.0, 2.0, 3.0); // error: invalid-constructor
    mat3 mixed = mat3(mat2(1.0), 1.0); // error: invalid-constructor
    float none = float(); // error: invalid-constructor
}
