#version 460
// Floats are folded as doubles.
void main() {
    float v0 = (16777216.0 + 1.0) - 16777216.0; // check: Constant 1065353216
    double v1 = double(0.1); // check: Constant 2576980378 1069128089
    double v2 = double(float(16777217)); // check: Constant 268435456 1097859072
}
