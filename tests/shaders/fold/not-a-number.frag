#version 460
// The sign of a NaN depends on what made it.
void main() {
    float v0 = 0.0 / 0.0; // check: Constant 2143289344
    float v1 = sqrt(-1.0); // check: Constant 4290772992
    float v2 = 1.0 / -0.0; // check: Constant 2139095040
    double v3 = log(-1.0); // check: Constant 0 2146959360
    double v4 = normalize(0.0lf); // check: Constant 0 4294443008
}
