#version 450
#extension GL_EXT_scalar_block_layout : require
struct Six { float a, b, c, d, e; mat2x3 m; };
struct Large { Six a, b, c, d, e, f; };
layout(binding = 0, std430) buffer First { Large large; float after; } first;
layout(binding = 1, std430, row_major) buffer Rows { Large large; float after; } rows;
layout(binding = 2, scalar) buffer Packed { Large large; float after; } tight;
layout(binding = 3, std430) buffer Again { Large large; float after; } again;
void main() {}

// check: (First) 1 Offset 384
// check: (Rows) 1 Offset 288
// check: (Packed) 1 Offset 264
// check: (Again) 1 Offset 384
