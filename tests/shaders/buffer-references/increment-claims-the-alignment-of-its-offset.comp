#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Counts { uint first; uvec3 rest; uint far[4]; uint last; };
layout(push_constant) uniform Push { Counts counts; };
void main() {
    counts.first++;
    counts.rest++;
}
// check: Load * Aligned 16
// check: Store * Aligned 4
// check: Store * Aligned 16
