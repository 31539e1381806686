#version 450
layout(constant_id = 0) const int k = 1;
const int picked = ivec2(3, 5)[k];
shared int result;
void main() {
    return;
    result = picked + 1;
}
// check: "result"
// check-not: picked
// check-not: SpecConstantOp
