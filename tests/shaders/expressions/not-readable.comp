#version 450
layout(binding = 0) writeonly buffer Data { float value; };
void main() {
    value = 1.0;
    float copy = value; // error: not-readable
}
