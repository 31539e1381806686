#version 450
void main() {
    return;
    double dead = 1.0;
}
// check: Capability Float64
// check: Name 9 "dead"
// check: 9(dead): * Variable Function
// check-not: Store
