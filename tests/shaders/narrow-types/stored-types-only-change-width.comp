#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { uint8_t byte; int16_t half_word; float16_t h; int i; };
void main() {
    byte = uint8_t(i);
    half_word = int16_t(byte);
    h = float16_t(h);
}
// check: 6(int8_t) UConvert
// check: UConvert
// check: Bitcast
// check: SConvert
// check-not: Capability Int8
// check-not: FConvert
