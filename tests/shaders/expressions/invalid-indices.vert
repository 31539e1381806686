#version 450
void main() {
    float f, a[2];
    f = f[0]; // error: not-indexable
    f = a[1.0]; // error: index-not-integer
    f = a[2]; // error: index-out-of-range
    f = a[-1]; // error: index-out-of-range
    f = gl_Position[4]; // error: index-out-of-range
    f = mat2(f)[2].x; // error: index-out-of-range
}
