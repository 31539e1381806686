#version 450
// note@none: habit
// note@none: compare-vectors
// note@none: member-of-instance
layout(location = 0) in vec2 uv;
layout(binding = 0) uniform Frame { float time; } frame;
static const float SCALE = 2.0; // error: reserved-word
void main() {
    int cell = (int)uv.x; // error: cast
    float wave = time * SCALE; // error: undeclared-name
    wave = uv.y % 2.0; // error: invalid-operands
    bool is_inside = uv < vec2(cell); // error: invalid-operands
}
