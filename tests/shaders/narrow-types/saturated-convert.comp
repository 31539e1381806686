#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_float_e4m3 : require
fe4m3vec2 small;
vec2 v;
void main() { saturatedConvertEXT(small, v); }
// check: SaturatedToLargestFloat8NormalConversionEXT
// check: FConvert
