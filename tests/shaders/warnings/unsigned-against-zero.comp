#version 450
// flags: -V -Wall
#define FIRST 0
layout(binding = 0) buffer Data { uint n; int k; };
void main() {
    for (uint i = n; i >= 0; i--) // warning: endless-loop
        k++;
    do
        n--;
    while (0u <= n); // warning: endless-loop
    if (n - 1 < 0) // warning: unsigned-comparison
        k++;
    if (k >= 0 && n > 0 && n <= 0 && n >= FIRST)
        k++;
}
