#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_query : require
struct Maps { sampler2D normal; };
struct Material { Maps maps[2]; };
struct World { accelerationStructureEXT scene; };
uniform Material material; // error: invalid-for-vulkan
World world; // error: invalid-for-vulkan
void main() {}
