#version 450
void main() {
    precise vec2 exact;
    vec2 copy;
    -(copy = exact);
}
// check: NoContraction
