#version 450
// flags: -V -Wno-error=image-formats-differ
layout(binding = 0, rgba8) uniform writeonly image2D color;
layout(binding = 1, r32f) uniform writeonly image2D depth;
void put(writeonly image2D image) { imageStore(image, ivec2(0), vec4(1)); }
void main() {
    put(color); put(depth); // warning: image-formats-differ
}
// check: format:Unknown
