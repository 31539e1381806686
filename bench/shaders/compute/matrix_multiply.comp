#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

// Multiplies 4-bit weights by 16-bit activations, a tile for each workgroup.

layout(local_size_x_id = 0, local_size_y_id = 1) in;
layout(constant_id = 2) const uint ROWS_PER_THREAD = 4;
layout(constant_id = 3) const uint COLUMNS_PER_THREAD = 4;

const uint DEPTH = 32;
const uint TILE_ROWS = gl_WorkGroupSize.y * ROWS_PER_THREAD;
const uint TILE_COLUMNS = gl_WorkGroupSize.x * COLUMNS_PER_THREAD;
const uint THREADS = gl_WorkGroupSize.x * gl_WorkGroupSize.y;

struct Block {
    f16vec2 scaleAndBias;
    uint nibbles[DEPTH / 8];
};

layout(binding = 0) readonly buffer A { Block blocks[]; } a;
layout(binding = 1) readonly buffer B { f16vec4 values[]; } b;
layout(binding = 2) writeonly buffer C { float values[]; } c;
layout(push_constant) uniform Shape { uint rows, columns, depth; } shape;

shared f16vec4 tileA[TILE_ROWS][DEPTH / 4 + 1];
shared f16vec4 tileB[TILE_COLUMNS][DEPTH / 4 + 1];

f16vec4 dequantize(uint block, uint quad)
{
    uint bits = a.blocks[block].nibbles[quad / 2] >> (16 * (quad & 1));
    f16vec2 line = a.blocks[block].scaleAndBias;
    return f16vec4(uvec4(bits, bits >> 4, bits >> 8, bits >> 12) & 0xFu) * line.x + line.y;
}

void loadTiles(uvec2 origin, uint start)
{
    [[unroll]] for (uint i = gl_LocalInvocationIndex; i < TILE_ROWS * DEPTH / 4; i += THREADS) {
        uint row = i / (DEPTH / 4), quad = i % (DEPTH / 4);
        uint block = ((origin.y + row) * shape.depth + start) / DEPTH;
        tileA[row][quad] = origin.y + row < shape.rows ? dequantize(block, quad) : f16vec4(0.0hf);
    }
    [[unroll]] for (uint i = gl_LocalInvocationIndex; i < TILE_COLUMNS * DEPTH / 4; i += THREADS) {
        uint column = i / (DEPTH / 4), quad = i % (DEPTH / 4);
        uint index = ((origin.x + column) * shape.depth + start) / 4 + quad;
        tileB[column][quad] = origin.x + column < shape.columns ? b.values[index] : f16vec4(0.0hf);
    }
}

void main()
{
    const uvec2 origin = gl_WorkGroupID.xy * uvec2(TILE_COLUMNS, TILE_ROWS);
    const uvec2 own = gl_LocalInvocationID.xy * uvec2(COLUMNS_PER_THREAD, ROWS_PER_THREAD);
    float sums[ROWS_PER_THREAD * COLUMNS_PER_THREAD];
    [[unroll]] for (uint i = 0; i < sums.length(); i++)
        sums[i] = 0.0f;

    [[dont_unroll]] for (uint start = 0; start < shape.depth; start += DEPTH) {
        loadTiles(origin, start);
        barrier();
        [[unroll]] for (uint quad = 0; quad < DEPTH / 4; quad++) {
            [[unroll]] for (uint row = 0; row < ROWS_PER_THREAD; row++) {
                const f16vec4 left = tileA[own.y + row][quad];
                [[unroll]] for (uint column = 0; column < COLUMNS_PER_THREAD; column++)
                    sums[row * COLUMNS_PER_THREAD + column] += dot(left, tileB[own.x + column][quad]);
            }
        }
        barrier();
    }

    [[unroll]] for (uint i = 0; i < sums.length(); i++) {
        uvec2 place = origin + own + uvec2(i % COLUMNS_PER_THREAD, i / COLUMNS_PER_THREAD);
        if (all(lessThan(place, uvec2(shape.columns, shape.rows))))
            c.values[place.y * shape.columns + place.x] = sums[i];
    }
}
