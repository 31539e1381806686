#version 450
struct Frame { mat2 turn; };
layout(binding = 0, row_major) uniform Data { Frame stored; };
bool c;
void main() {
    Frame own;
    own = c ? stored : own;
}
// check: MemberDecorate 16(Frame) 0 RowMajor
// check: 17: TypePointer Function 16(Frame)
