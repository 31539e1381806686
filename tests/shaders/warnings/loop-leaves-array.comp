#version 450
// flags: -V -Wloop-index-out-of-range
layout(binding = 0) buffer Data { int count; float values[]; };
void main() {
    float a[4], grid[12];
    vec3 v;
    for (int i = 0; i <= 4; i++) // note: loop-range
        a[i] = 0.0; // warning: loop-index-out-of-range
    for (uint i = 0; i < 4; ++i) {
        v[i] = a[i];            // warning: loop-index-out-of-range
        values[i] = a[i + 1];   // warning: loop-index-out-of-range
        values[i + 9] = a[3 - i];
    }
    for (int i = 3; i >= 0; i--)
        if (a[i] > 0.0)
            a[i - 1] = 1.0; // warning: loop-index-out-of-range
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 3; x++)
            grid[y * 3 + x] = grid[y * 4 + x]; // warning: loop-index-out-of-range
    for (int i = 0, k = 1; 5 > i; i++)
        a[i] = a[k]; // warning: loop-index-out-of-range
    for (int i = 0; i != 5; i++)
        a[i] = 0.0; // warning: loop-index-out-of-range
    int w = 0;
    while (w <= 4) {
        a[w] = 0.0; // warning: loop-index-out-of-range
        w++;
    }
    for (int i = 0; i < 6; i += 3)
        a[i] = a[i - i];
    for (int i = 0; i < 8; i++)
        if (i < 4)
            a[i] = 0.0;
    for (int i = 0; i < 8; i++) {
        if (a[i] == 0.0)
            break;
    }
    for (int i = 0; i < 5; i++) {
        a[i] = 0.0;
        i++;
        i += count;
    }
    for (int i = 0; i < 8; i++)
        if (a.length() == 8)
            a[i] = 0.0;
    for (int i = 9; i < 4; i++)
        a[i] = 0.0;
}
