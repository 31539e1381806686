#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int choice = 1, total = 0;
    switch (choice) {
    case 0: total += 100;
    case 1: total += 40;
    default: total += 2; break;
    case 2: total += 1000;
    }
    n = total;
}
// check: Constant 42
// check-not: Switch
