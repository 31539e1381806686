#version 460
void main() {
    float v = atan(0.0 / 0.0, sqrt(-1.0)); // check: Constant 4290772992
}
