#version 450
layout(binding = 0) writeonly buffer B { float w; float r; };
void main() {
    r = sin(w);
}
// check: Load
// check: 13(Sin)
