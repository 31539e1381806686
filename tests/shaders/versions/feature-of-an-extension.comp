#version 450
void main() {
    subgroupBarrier(); // error: needs-extension
    // note@none: add-extension
}
