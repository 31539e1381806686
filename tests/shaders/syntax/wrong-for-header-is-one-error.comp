#version 450
void main() {
    for (int j = 0; j < ; j++) { j--; } // error: syntax-error
    int i = 1.5; // error: cannot-convert
}
