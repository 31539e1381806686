#version 450
layout(location = 0) out mat2 basis;
layout(location = 1, component = 2) out float inside; // error: location-overlap
layout(location = 2) out dvec3 wide;
layout(location = 3, component = 2) out double beside;
layout(location = 4) out vec2 smooth_half;
layout(location = 4, component = 2) flat out vec2 flat_half; // error: location-alias-mismatch
layout(location = 5) out ivec2 signed_half;
layout(location = 5, component = 2) out uvec2 unsigned_half;
void main() {}
