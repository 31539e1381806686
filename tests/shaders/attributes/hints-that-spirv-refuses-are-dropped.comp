#version 450
#extension GL_EXT_control_flow_attributes : require
void main() {
    [[unroll, dont_unroll]] for (int i = 0; i < 4; ++i) {} // warning: attribute-ignored
    [[dependency_infinite]] for (int i = 0; i < 4; ++i) {} // warning: attribute-ignored
}
// check: LoopMerge * DontUnroll
// check: LoopMerge * None
// check-not: Dependency
