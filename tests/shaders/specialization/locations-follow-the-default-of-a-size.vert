#version 450
layout(constant_id = 0) const int N = 2;
layout(location = 0) out Block {
    layout(location = 1) vec4 first[N + 1];
    vec4 second;
};
void main() { second = vec4(1.0); }
// check: (Block) 1 Location 4
