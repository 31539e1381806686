#version 450
#extension GL_EXT_control_flow_attributes : require
// flags: -V --target-env vulkan1.1
void main() {
    [[sideways]] for (int i = 0; i < 2; i++) {} // warning: attribute-ignored
    [[dependency_length(0)]] for (int i = 0; i < 2; i++) {} // error: attribute-not-positive
}
