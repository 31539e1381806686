#version 450
layout(location = 0, xfb_buffer = 1, xfb_offset = 4, xfb_stride = 32) out vec2 captured;
// check: Capability TransformFeedback
// check: ExecutionMode 4 Xfb
// check: (captured) Offset 4
// check: (captured) XfbBuffer 1
// check: (captured) XfbStride 32
void main() {}
