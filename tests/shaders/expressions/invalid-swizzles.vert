#version 450
void main() {
    vec2 v = vec2(1.0);
    float a = v.z; // error: invalid-swizzle
    vec2 b = v.xg; // error: invalid-swizzle
    v.xxxxx; // error: invalid-swizzle
    v.kx; // error: invalid-swizzle
}
