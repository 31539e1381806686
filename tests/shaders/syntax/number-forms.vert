#version 450
void main() {
    uint octal = 017u, hexadecimal = 0XfFU;
    float a = .5, b = 2., c = 25E-2f;
}
// check: Constant 15
// check: Constant 255
// check: Constant 1056964608
// check: Constant 1073741824
// check: Constant 1048576000
