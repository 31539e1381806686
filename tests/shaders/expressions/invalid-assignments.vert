#version 450
void main() {
    int i = 1.0; // error: cannot-convert
    i += 1.0; // error: invalid-compound-assignment
    float f;
    f *= vec2(1.0); // error: invalid-compound-assignment
    i = 1u; // error: cannot-convert
}
