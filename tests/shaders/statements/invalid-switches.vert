#version 450
void main() {
    int n = gl_VertexIndex;
    switch (1.0) { default: break; } // error: switch-not-integer
    switch (n) {
    case 1:
    case 1: // error: duplicate-label
    case n: // error: not-constant-integer
    default:
    default: // error: duplicate-label
        break;
    }
}
