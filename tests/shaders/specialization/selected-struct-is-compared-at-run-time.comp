#version 460
struct S { uint m; };
layout(constant_id = 0) const bool k = false;
void main() { bool differs = (k ? S(1u) : S(5u)) != S(1u); }
// check-not: SpecConstantOp
// check: BranchConditional
// check: INotEqual
