#version 450
layout(location = 0) out vec4 color;
float limit(float x) {
    if (x > 1.0) {
        x = 1.0;
    float y = x; // error: missing-brace
    return y;
}
// note@4: unmatched-bracket
void main() { color = vec4(limit(2.0)); }
