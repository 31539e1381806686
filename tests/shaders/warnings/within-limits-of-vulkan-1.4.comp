#version 450
// flags: -V --target-env vulkan1.4 -Wportability
layout(local_size_x = 16, local_size_y = 16) in;
layout(push_constant) uniform Push { mat4 a, b, c, d; };
shared vec4 tile[1024];
shared vec4 unused[4096];
void main() { tile[0] = d[0]; }
