#version 450

#define GROUP_SIZE 256
#define ITEM_COUNT (2 * GROUP_SIZE)
// Spreads a stride of a power of two over the banks of shared memory.
#define PADDED(i) ((i) + ((i) >> 5))

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) buffer Values { uint values[]; };
layout(std430, binding = 1) writeonly buffer Totals { uint totals[]; };

shared uint tree[PADDED(ITEM_COUNT)];

void exchangeAndAdd(inout uint left, inout uint right)
{
    uint before = left;
    left = right;
    right += before;
}

void main()
{
    uint thread = gl_LocalInvocationID.x, first = gl_WorkGroupID.x * ITEM_COUNT;
    for (uint i = thread; i < ITEM_COUNT; i += GROUP_SIZE)
        tree[PADDED(i)] = first + i < values.length() ? values[first + i] : 0u;

    uint stride = 1;
    for (uint pairs = GROUP_SIZE; pairs > 0; pairs >>= 1, stride <<= 1) {
        barrier();
        uint right = stride * (2 * thread + 2) - 1;
        if (thread < pairs)
            tree[PADDED(right)] += tree[PADDED(right - stride)];
    }
    if (thread == 0) {
        totals[gl_WorkGroupID.x] = tree[PADDED(ITEM_COUNT - 1)];
        tree[PADDED(ITEM_COUNT - 1)] = 0;
    }
    for (uint pairs = 1; pairs < ITEM_COUNT; pairs *= 2) {
        stride >>= 1;
        barrier();
        uint right = stride * (2 * thread + 2) - 1;
        if (thread < pairs)
            exchangeAndAdd(tree[PADDED(right - stride)], tree[PADDED(right)]);
    }
    barrier();
    for (uint i = thread; i < ITEM_COUNT && first + i < values.length(); i += GROUP_SIZE)
        values[first + i] = tree[PADDED(i)];
}
