#version 450
#extension GL_EXT_control_flow_attributes : require
bool c;
void main() {
    [[unroll]] while (c) {}
    [[dont_unroll]] while (c) {}
    [[flatten]] if (c) {}
}
// check: LoopMerge * Unroll
// check: LoopMerge * DontUnroll
// check: SelectionMerge * Flatten
