#version 450
layout(binding = 0) uniform sampler2D picture;
sampler2D choose() {
    return picture; // error: image-returned
}
void main() {}
