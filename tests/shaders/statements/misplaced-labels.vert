#version 450
void main() {
    case 0: // error: misplaced-label
    switch (gl_VertexIndex) {
    case 1:
        if (true) {
        case 2: // error: misplaced-label
            break;
        }
    }
}
