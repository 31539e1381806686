#version 310 es
void main() {
    float a[2] = {1.0, 2.0}; // error: not-in-language
}
