#version 460
// Structs and arrays are compared and taken apart component by component.
struct Pair { float weight; ivec2 cell; };
const Pair PAIRS[2] = Pair[](Pair(0.0, ivec2(1, 2)), Pair(-0.0, ivec2(1, 2)));
void main() {
    int v0 = PAIRS[1].cell.y; // check: Constant 2
    bool v1 = PAIRS[0] == PAIRS[1]; // check: ConstantTrue
    bool v2 = PAIRS[0] == Pair(0.0, ivec2(1, 3)); // check: ConstantFalse
}
