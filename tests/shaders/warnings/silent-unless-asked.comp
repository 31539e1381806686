#version 450
// check: Name 4 "main"
void orphan() {}
void main() {
    float never;
    float copy = never;
}
