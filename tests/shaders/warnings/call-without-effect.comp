#version 450
// flags: -V -Wunused-call
layout(binding = 0) buffer Data { uint count; float total; };
float limited(float x) {
    x = max(x, 0.0);
    return min(x, 1.0);
}
float doubled(float x) { return 2.0 * limited(x); }
float stored(float x) { return total = x; }
float stored_later(float x) { return stored(x); }
uint counted() { return atomicAdd(count, 1); }
bool replaced(inout float x) { return (x = 1.0) > 0.0; }
void main() {
    float x = total;
    limited(x); // warning: unused-call
    if (x > 0.0)
        doubled(x); // warning: unused-call
    stored_later(x);
    counted();
    replaced(x);
}
