#version 450
void main() {
    int whole = 1.5; // error: cannot-convert
    // note@none: convert-by-constructor
    vec2 fewer = vec4(1); // error: cannot-convert
    // note@none: convert-by-swizzle
    vec4 more = vec3(1); // error: cannot-convert
    // note@none: convert-by-filling
}
