#version 450
float twice(float x) { return 2.0 * x; }
void main() {
    gl_PointSize = twice(vec2(1.0)); // error: no-matching-overload
    // note@none: candidate
}
