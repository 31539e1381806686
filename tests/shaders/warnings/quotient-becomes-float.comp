#version 450
// flags: -V -Winteger-division
#define THIRD (1 / 3)
#define TAPS 5
layout(binding = 0) buffer Data { float x; int n; };
const float half_way = 1 / 2; // warning: integer-division
void main() {
    x = pow(x, 1 / 2);       // warning: integer-division
    x = 4 / 3 * 2 * x;       // warning: integer-division
    x *= -3 / 2;             // warning: integer-division
    x = vec2(THIRD).x;       // warning: integer-division
    x = 1 / TAPS;            // warning: integer-division
    x = TAPS / 2 + 4 / 2 + 1.0 / 2;
    n = 1 / 2;
}
