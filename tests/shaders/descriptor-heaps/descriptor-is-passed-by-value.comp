#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
layout(descriptor_heap) uniform texture2D textures[];
vec4 corner(texture2D source) { return texelFetch(source, ivec2(0), 0); }
void main() { color = corner(textures[4]); }
// check: UntypedAccessChainKHR
// check: Load
// check: FunctionCall
// check-not: TypePointer UniformConstant
