#version 450
struct Pair { int a; float b; };
void main() {
    float f = {1.0}; // error: list-for-scalar
    vec3 v = {1.0, 2.0}; // error: list-length
    Pair p = {1, 2.0, 3.0}; // error: list-length
    int a[2] = {1, true}; // error: cannot-convert
}
