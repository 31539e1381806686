#version 450
layout(vertices = 3) out;
layout(location = 0) patch out float center;
void main() {
    barrier();
    center = 1.0;
}
// check: Capability Tessellation
// check: ExecutionMode 4 OutputVertices 3
// check: (center) Patch
// check: 7: 6(int) Constant 2
// check: 8: 6(int) Constant 4
// check: 9: 6(int) Constant 0
// check: ControlBarrier 7 8 9
