#version 450
// flags: -V -Wuninitialized
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;
void accumulate(out float total, float x) {
    total += x; // warning: uninitialized
}
void halve(out vec2 size, inout float scale) {
    size = size / scale; // warning: uninitialized
}
void fill(out vec2 size) {
    size.x = 1.0;
    size.y = size.x;
}
void write_normal() { normal = vec4(0); }
void main() {
    write_normal();
    normal *= 2.0;
    color += normal; // warning: uninitialized
}
