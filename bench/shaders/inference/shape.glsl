layout (push_constant) uniform Shape
{
    uint rows;
    uint columns;
    uint depth;
    uint weightStride; uint inputStride; uint outputStride;
    uint weightBatch;  uint inputBatch;  uint outputBatch;
#ifdef HAS_EXPERTS
    uint expertCount;
    uint expertStride;
#else
    uint heads;
    uint sharedHeads;
#endif
    float scale;
    float limit;
} shape;

// Several heads of the input may share one of the weights.
void findBatch(out uint weights, out uint inputs, out uint outputs) {
    const uint batch = gl_WorkGroupID.z;
#ifdef HAS_EXPERTS
    weights = (batch % shape.expertCount) * shape.expertStride;
#else
    weights = 0;
    if (batch != 0 && shape.sharedHeads > 0) {
        const uint layer = batch / shape.heads, head = batch % shape.heads;
        weights = (layer * shape.heads + head) / shape.sharedHeads * shape.weightBatch;
    }
#endif
    inputs = batch * shape.inputBatch;
    outputs = batch * shape.outputBatch;
}
