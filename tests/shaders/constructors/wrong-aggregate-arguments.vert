#version 450
struct Pair { int a; float b; };
void main() {
    Pair(1); // error: argument-count
    Pair(1.0, 1.0); // error: cannot-convert
    float[3](1.0, 2.0); // error: argument-count
}
