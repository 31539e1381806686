#version 450
// flags: -V -Wportability
layout(local_size_x = 16, local_size_y = 16) in; // warning: large-workgroup
layout(push_constant) uniform Push { mat4 a, b; float c; }; // warning: large-push-constants
shared float small[16];
shared vec3 tile[1024]; // warning: large-shared-memory
shared vec4 unused[4096];
void main() { tile[0].x = small[0] + c; }
