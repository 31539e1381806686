#version 450
// note@none: gather-uniforms, add-image-format
uniform float time; // error: needs-block
layout(binding = 0) uniform image2D history; // error: needs-extension
layout(set = 64, binding = 0) uniform sampler2D far; // error: layout-value-out-of-range
void main() {
    switch (1) {
    default: break; // note: earlier-label
    default: break; // error: duplicate-label
    }
}
