#version 450
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler nearest;
void use(sampler2D combined) {}
void main() {
    use(sampler2D(image, nearest)); // error: sampler-constructor-passed
}
