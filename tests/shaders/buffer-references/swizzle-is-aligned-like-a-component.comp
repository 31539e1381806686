#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Colour { vec4 value; };
layout(push_constant) uniform Push { Colour colour; };
void main() { vec2 red_and_green = colour.value.xy; }
// check: (fvec4) Load * Aligned 4
