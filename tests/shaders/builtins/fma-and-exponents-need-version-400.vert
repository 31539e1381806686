#version 330
void main() {
    int power;
    fma(1.0, gl_PointSize, 2.0); // error: needs-version-or-extension
    frexp(gl_PointSize, power); // error: needs-version-or-extension
    ldexp(gl_PointSize, power); // error: needs-version-or-extension
}
