#version 450
#extension GL_GOOGLE_include_directive : require

// Packed weights times a matrix of activations, a tile for each workgroup.

#ifdef COOPERATIVE
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HALF_PRECISION
#endif

#include "weights.glsl"
#include "shape.glsl"

layout (local_size_x_id = 0, local_size_y = 1, local_size_z = 1) in;
layout (constant_id = 1) const uint TILE_ROWS = 64;
layout (constant_id = 2) const uint TILE_COLUMNS = 64;
layout (constant_id = 3) const uint OWN_ROWS = 4;
layout (constant_id = 4) const uint OWN_COLUMNS = 4;
layout (constant_id = 5) const bool IS_ALIGNED = false;

#define SLICE 32
#define STRIDE (SLICE / 4 + 1)

layout (binding = 1) readonly buffer Inputs { f16vec4 inputs[]; };
layout (binding = 2) writeonly buffer Outputs { float outputs[]; };

shared REAL4 weightTile[TILE_ROWS * STRIDE];
shared REAL4 inputTile[TILE_COLUMNS * STRIDE];

#define FILL(tile, count, first, end, load)                                                 \
    [[unroll]] for (uint i = 0; i < (count) * SLICE / 4; i += gl_WorkGroupSize.x) {         \
        const uint line = (i + gl_LocalInvocationID.x) / (SLICE / 4);                       \
        const uint quad = (i + gl_LocalInvocationID.x) % (SLICE / 4);                       \
        if (IS_ALIGNED || ((first) + line < (end) && start + 4 * quad < shape.depth)) {     \
            tile[line * STRIDE + quad] = load;                                              \
        } else {                                                                            \
            tile[line * STRIDE + quad] = REAL4(0.0f);                                       \
        }                                                                                   \
    }

void main() {
    loadTables(gl_WorkGroupSize.x);
    uint weightBase, inputBase, outputBase;
    findBatch(weightBase, inputBase, outputBase);

    const uint tilesDown = DIVIDE_UP(shape.rows, TILE_ROWS);
    const uint top = gl_WorkGroupID.x % tilesDown * TILE_ROWS;
    const uint left = gl_WorkGroupID.y * TILE_COLUMNS;

#ifdef COOPERATIVE
    const uint row = gl_SubgroupID % (TILE_ROWS / 16) * 16;
    const uint column = gl_SubgroupID / (TILE_ROWS / 16) * 16;
    coopmat<REAL, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a;
    coopmat<REAL, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> sums =
        coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(0.0f);
#else
    const uint row = gl_LocalInvocationID.x % (TILE_ROWS / OWN_ROWS) * OWN_ROWS;
    const uint column = gl_LocalInvocationID.x / (TILE_ROWS / OWN_ROWS) * OWN_COLUMNS;
    float sums[OWN_ROWS * OWN_COLUMNS];
    REAL4 cached[OWN_ROWS];
    [[unroll]] for (uint i = 0; i < OWN_ROWS * OWN_COLUMNS; i++) {
        sums[i] = 0.0f;
    }
#endif

    [[dont_unroll]] for (uint start = 0; start < shape.depth; start += SLICE) {
        FILL(weightTile, TILE_ROWS, top, shape.rows,
             weightsAt(weightBase + (top + line) * shape.weightStride + start + 4 * quad))
        FILL(inputTile, TILE_COLUMNS, left, shape.columns,
             REAL4(inputs[(inputBase + (left + line) * shape.inputStride + start) / 4 + quad]))
        barrier();

#ifdef COOPERATIVE
        [[unroll]] for (uint quad = 0; quad < SLICE / 4; quad += 4) {
            coopMatLoad(a, weightTile, row * STRIDE + quad, STRIDE,
                        gl_CooperativeMatrixLayoutRowMajor);
            coopMatLoad(b, inputTile, column * STRIDE + quad, STRIDE,
                        gl_CooperativeMatrixLayoutColumnMajor);
            sums = coopMatMulAdd(a, b, sums);
        }
#else
        [[unroll]] for (uint quad = 0; quad < SLICE / 4; quad++) {
            [[unroll]] for (uint r = 0; r < OWN_ROWS; r++) {
                cached[r] = weightTile[(row + r) * STRIDE + quad];
            }
            [[unroll]] for (uint c = 0; c < OWN_COLUMNS; c++) {
                const REAL4 value = inputTile[(column + c) * STRIDE + quad];
                [[unroll]] for (uint r = 0; r < OWN_ROWS; r++) {
                    const uint at = c * OWN_ROWS + r;
                    sums[at] = fma(float(cached[r].x), float(value.x),
                               fma(float(cached[r].y), float(value.y), sums[at]));
                    sums[at] += float(dot(cached[r].zw, value.zw));
                }
            }
        }
#endif
        barrier();
    }

    const uint corner = outputBase + (left + column) * shape.outputStride + top + row;
#ifdef COOPERATIVE
    [[unroll]] for (uint i = 0; i < sums.length(); ++i) {
        sums[i] = clamp(sums[i], -shape.limit, shape.limit);
    }
    coopMatStore(sums, outputs, corner, shape.outputStride, gl_CooperativeMatrixLayoutColumnMajor);
#else
    [[unroll]] for (uint c = 0; c < OWN_COLUMNS; c++) {
        [[unroll]] for (uint r = 0; r < OWN_ROWS; r++) {
            if (top + row + r < shape.rows && left + column + c < shape.columns) {
                outputs[corner + c * shape.outputStride + r] = sums[c * OWN_ROWS + r];
            }
        }
    }
#endif
}
