#version 330
// flags: none
#extension GL_ARB_shading_language_420pack : warn
void main() {
    float a[2] = {1.0, 2.0}; // warning: extension-used
}
