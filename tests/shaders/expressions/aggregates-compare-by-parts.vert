#version 450
struct Pair { vec2 a; int b; } p, q;
void main() { bool differ = p != q; }
// check: FUnordNotEqual
// check: Any
// check: INotEqual
// check: LogicalOr
