#version 450
layout(binding = 0, r32f) readonly uniform image2D source;
void use(image2D image) {}
void main() {
    use(source); // error: memory-qualifier-dropped
}
