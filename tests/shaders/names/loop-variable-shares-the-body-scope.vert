#version 450
void main() {
    for (int i = 0; i < 2; i++) {
        int i; // error: redefinition
    }
}
