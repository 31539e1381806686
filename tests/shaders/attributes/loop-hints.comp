#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_QCOM_multiple_wait_queues : require
// flags: -V --target-env vulkan1.2
void main() {
    [[dependency_length(2), dependency_infinite]] for (int i = 0; i < 4; i++) {}
    [[min_iterations(0), max_iterations(9)]] for (int i = 0; i < 4; i++) {}
    [[multiple_wait_queuesQCOM(2)]] for (int i = 0; i < 4; i++) {}
}
// check: LoopMerge * DependencyInfinite
// check: LoopMerge * MaxIterations 9
// check: LoopMerge * 2
// check-not: DependencyLength
// check-not: MinIterations
