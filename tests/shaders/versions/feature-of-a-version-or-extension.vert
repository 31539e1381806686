#version 330
// flags: none
void main() {
    float a[2] = {1.0, 2.0}; // error: needs-version-or-extension
}
