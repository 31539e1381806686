#version 450
// flags: -V -Wunwritten-output
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 forgotten; // warning: unwritten-output
void paint(out vec4 first,
           out vec4 second) { // warning: unwritten-output
    first.x = 1.0;
}
void main() {
    vec4 spare;
    paint(color, spare);
}
