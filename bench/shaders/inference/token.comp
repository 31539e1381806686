#version 450
#extension GL_GOOGLE_include_directive : require

// Packed weights times the activations of one token, with a bias and an activation function.

#ifndef WITHOUT_SUBGROUPS
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#endif

#include "weights.glsl"
#include "shape.glsl"

layout (local_size_x_id = 0) in;
layout (constant_id = 0) const uint THREADS = 32;
layout (constant_id = 1) const uint OWN_ROWS = 2;
layout (constant_id = 2) const uint FUSED = 0;

#define FUSED_BIAS 0x1
#define FUSED_GATE 0x2
#define FUSED_GELU 0x4

layout (binding = 1) readonly buffer Inputs { vec4 inputs[]; };
layout (binding = 2) buffer Outputs { float outputs[]; };
layout (binding = 3) readonly buffer Biases { uint16_t biases[]; };

shared float partial[OWN_ROWS][THREADS];

void addUp(inout float sums[OWN_ROWS], const uint thread) {
#ifdef WITHOUT_SUBGROUPS
    [[unroll]] for (uint r = 0; r < OWN_ROWS; ++r) {
        partial[r][thread] = sums[r];
    }
    barrier();
    [[unroll]] for (uint reach = THREADS / 2; reach > 0; reach >>= 1) {
        if (thread < reach) {
            [[unroll]] for (uint r = 0; r < OWN_ROWS; ++r) {
                sums[r] = partial[r][thread] += partial[r][thread + reach];
            }
        }
        barrier();
    }
#else
    [[unroll]] for (uint r = 0; r < OWN_ROWS; ++r) {
        sums[r] = subgroupAdd(sums[r]);
        if (gl_SubgroupInvocationID == 0) {
            partial[r][gl_SubgroupID] = sums[r];
        }
    }
    barrier();
    for (uint other = 1; thread == 0 && other < gl_NumSubgroups; ++other) {
        [[unroll]] for (uint r = 0; r < OWN_ROWS; ++r) {
            sums[r] += partial[r][other];
        }
    }
#endif
}

float activate(float x) {
    if ((FUSED & FUSED_GELU) != 0) {
        const float inner = 0.7978845608f * x * (1.0f + 0.044715f * x * x);
        return x - x / (exp(2.0f * inner) + 1.0f);
    } else if ((FUSED & FUSED_GATE) != 0) {
        return x / (1.0f + exp(-x));
    }
    return min(x, shape.limit);
}

void main() {
    loadTables(THREADS);
    const uint thread = gl_LocalInvocationID.x;
    const uint top = OWN_ROWS * (gl_WorkGroupID.x + gl_NumWorkGroups.x * gl_WorkGroupID.y);
    if (top >= shape.rows) {
        return;
    }
    uint weightBase, inputBase, outputBase;
    findBatch(weightBase, inputBase, outputBase);

    const uint rows = min(OWN_ROWS, shape.rows - top);
    float sums[OWN_ROWS];
    [[unroll]] for (uint r = 0; r < OWN_ROWS; ++r) {
        sums[r] = float(0);
    }
    uint at = 4 * thread;
    while (at < shape.depth) {
        const vec4 values = inputs[(inputBase + at) / 4];
        [[unroll]] for (uint r = 0; r < rows; ++r) {
            const uint index = weightBase + (top + r) * shape.weightStride + at;
            sums[r] += dot(vec4(weightsAt(index)), values);
        }
        at += 4 * THREADS;
    }
    addUp(sums, thread);

    for (uint r = 0; r < rows && thread == 0; ++r) {
        if ((FUSED & FUSED_BIAS) != 0) {
            sums[r] += fromBrainFloat(uint(biases[top + r]));
        }
        outputs[outputBase + top + r] = activate(shape.scale * sums[r]);
    }
}
