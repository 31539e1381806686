#version 450
// flags: -V --amb
uniform Material { vec4 tint; } material;
uniform Debug { vec4 overlay; } sameType;
uniform sampler2D otherType;
uniform sampler2D neverNamed;
layout(location = 0) out vec4 color;
void main() {
    color = material.tint;
    if (false)
        color = sameType.overlay + texture(otherType, vec2(0));
}

// check: (material) Binding 0
// check: (sameType) Binding 0
// check: (otherType) Binding 1
// check: (neverNamed) Binding 0
