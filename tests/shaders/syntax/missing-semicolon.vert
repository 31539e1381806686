#version 450
void main() {
    float x = 1.0
    x += 1.0; // error: syntax-error
}
