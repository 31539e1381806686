#version 450
// flags: --target-env vulkan1.3 --aml automatic-locations-after-mesh.mesh.glsl
#extension GL_EXT_mesh_shader : require
perprimitiveEXT in vec4 tint;
out vec4 color;
void main() { color = tint; }

// check: EntryPoint Fragment
// check: (tint) Location 2
// check: EntryPoint MeshEXT
// check: (tint) Location 2
