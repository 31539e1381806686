#version 450
// flags: -V --amb
uniform sampler2D skipped, chosen, reached, dead, picked;
layout(location = 0) out vec4 color;
void main() {
    switch (2) {
    case 1: color = texture(skipped, vec2(0)); break;
    case 2: color = texture(chosen, vec2(0));
    default: color += texture(reached, vec2(0));
    }
    color += false ? texture(dead, vec2(0)) : texture(picked, vec2(0));
}
// check: (skipped) Binding 0
// check: (chosen) Binding 0
// check: (reached) Binding 1
// check: (dead) Binding 0
// check: (picked) Binding 2
