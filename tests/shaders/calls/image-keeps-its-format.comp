#version 450
layout(binding = 0, r32f) uniform image2D heights;
void use(image2D image) {}
void main() {
    use(heights); // error: memory-qualifier-dropped
}
