#version 330
#extension GL_ARB_texture_gather : require
// flags: none
uniform sampler2D picture;
void main() {
    textureGather(picture, vec2(0));
    textureGather(picture, vec2(0), 1); // error: needs-version-or-extension
}
