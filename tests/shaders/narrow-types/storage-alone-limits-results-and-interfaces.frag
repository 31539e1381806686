#version 450
#extension GL_EXT_shader_8bit_storage : require
struct Texel { uint8_t value; };
layout(binding = 0) buffer Data { Texel texel; };
layout(location = 0) flat in uint8_t id; // error: needs-extension
Texel read() {
    return texel; // error: needs-extension
}
void main() {}
