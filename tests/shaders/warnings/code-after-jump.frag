#version 450
// flags: -V -Wunreachable-code
layout(location = 0) out vec4 color;
void main() {
    switch (int(gl_FragCoord.x)) {
    case 0: return; break;
    case 1: color = vec4(1.0); break;
    }
    if (gl_FragCoord.y > 1.0) discard; else return;
    color = vec4(0.0); // warning: unreachable-code
    color = vec4(2.0);
}
