#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT attachmentEXT color;
layout(location = 1) tileImageEXT float depth; // error: invalid-handle-declaration
layout(location = 2) tileImageEXT Tile { float stencil; }; // error: qualifier-not-allowed
void main() {}
