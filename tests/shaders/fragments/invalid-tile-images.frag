#version 460
#extension GL_EXT_shader_tile_image : require
tileImageEXT attachmentEXT nowhere; // error: invalid-handle-declaration
attachmentEXT unqualified;          // error: invalid-handle-declaration
layout(location = 1) tileImageEXT iattachmentEXT counts;
layout(location = 1) out vec4 color; // error: location-alias-mismatch
void main() {}
