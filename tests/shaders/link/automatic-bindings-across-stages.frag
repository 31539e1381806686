#version 450
// flags: -V --amb automatic-bindings-across-stages.vert.glsl
uniform sampler2D albedo;
uniform Scene { vec4 sun; } scene;
uniform sampler2D heights;
layout(set = 1) uniform sampler2D apart;
layout(location = 0) out vec4 color;
void main() {
    color = texture(albedo, vec2(0)) + scene.sun + texture(heights, vec2(0)) + texture(apart, vec2(0));
}

// check: EntryPoint Vertex
// check: (camera) Binding 0
// check: (heights) Binding 2
// check: EntryPoint Fragment
// check: (albedo) Binding 3
// check: (scene) Binding 1
// check: (heights) Binding 2
// check: (apart) Binding 0
