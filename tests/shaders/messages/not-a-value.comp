#version 460
#extension GL_EXT_debug_printf : require
layout(binding = 0) uniform sampler2D picture;
void main() {
    debugPrintfEXT("%d", picture); // error: invalid-builtin-call
}
