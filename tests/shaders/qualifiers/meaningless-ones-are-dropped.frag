#version 450
flat float scale; // warning: qualifier-ignored
centroid const float half_turn = 3.14; // warning: qualifier-ignored
layout(binding = 0) noperspective uniform sampler2D albedo; // warning: qualifier-ignored
layout(binding = 1, location = 4) uniform sampler2D normals; // warning: qualifier-ignored
layout(binding = 2) highp uniform Scene { // warning: qualifier-ignored
    layout(set = 1) float time; // warning: qualifier-ignored
};
layout(location = 0) readonly in Vertex { vec2 uv; }; // warning: qualifier-ignored
layout(location = 0, set = 3) out vec4 color; // warning: qualifier-ignored
layout(set = 2) uniform; // warning: qualifier-ignored
layout(depth_less) out; // warning: qualifier-ignored
void main() {
    layout(set = 1) float local = scale * half_turn * time; // warning: qualifier-ignored
    color = texture(albedo, uv) * texture(normals, uv) * local;
}
// check-not: Flat
// check-not: Centroid
// check-not: NoPerspective
// check-not: NonWritable
// check-not: Location 4
// check-not: DescriptorSet 3
// check-not: DepthLess
