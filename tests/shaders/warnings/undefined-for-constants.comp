#version 450
// flags: -V -Wall
layout(binding = 0) buffer Data { float x; int n; uvec2 u; vec2 v; };
const int bits = 32, none = 0;
void main() {
    n = n << 32;        // warning: shift-out-of-range
    n >>= -1;           // warning: shift-out-of-range
    u <<= uvec2(1, 40); // warning: shift-out-of-range
    n = 1 << bits;      // warning: shift-out-of-range
    n = n << 31;
    n /= none;          // warning: division-by-zero
    n = 7 % 0;          // warning: division-by-zero
    v = v / vec2(1, 0); // warning: division-by-zero
    x = 1.0 / 0.0;
    n = n % -2;                     // warning: undefined-result
    x = pow(-2.0, x);               // warning: undefined-result
    x = pow(0.0, 0.0);              // warning: undefined-result
    x = sqrt(-1.0);                 // warning: undefined-result
    x = log(0.0);                   // warning: undefined-result
    x = acos(1.5);                  // warning: undefined-result
    x = atan(0.0, 0.0);             // warning: undefined-result
    x = mod(x, 0.0);                // warning: undefined-result
    v = normalize(vec2(0));         // warning: undefined-result
    x = clamp(x, 1.0, 0.0);         // warning: undefined-result
    v = clamp(v, vec2(0, 2), vec2(1)); // warning: undefined-result
    x = clamp(0.0, 1.0, x);         // warning: undefined-result
    x = smoothstep(0.5, 0.5, x);    // warning: undefined-result
    n = bitfieldExtract(n, 24, 16); // warning: undefined-result
    x = smoothstep(1.0, 0.0, x);    // warning: reversed-edges
    x = pow(2.0, x) + pow(x, -1.0) + atan(0.0) + clamp(x, 1.0, 1.0) + normalize(vec2(0, 1)).x;
    n = bitfieldInsert(n, n, 16, 16);

    n = bits < 32 ? 1 << bits : -1;
    if (none != 0)
        n /= none;
    if (none == 0)
        n++;
    else if (n > 0)
        n %= none;
    if (none != 0 && n / none > 1)
        n++;
    n /= none; // warning: division-by-zero
}
