#version 450
void main() {
    break; // error: misplaced-jump
    switch (gl_VertexIndex) {
    default:
        continue; // error: misplaced-jump
    }
    discard; // error: wrong-stage
}
