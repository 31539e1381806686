#version 450
// flags: -V --target-env vulkan1.1
void main() {
    subgroupBarrier(); // error: needs-extension
    // note@none: add-extension
}
