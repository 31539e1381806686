#version 450
#extension GL_EXT_shader_tile_image : enable
void main() {
    highp int which;
    stencilAttachmentReadEXT(which);
}
// check: Decorate 11 RelaxedPrecision
// check: 11: 10(int) StencilAttachmentReadEXT 9
