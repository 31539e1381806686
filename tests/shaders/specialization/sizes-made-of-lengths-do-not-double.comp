#version 450
layout(constant_id = 0) const int N = 2;
#define AFTER(name) [name.length() | name.length() | name.length() | name.length()]
#define FOUR(from, to) \
    float to##1 AFTER(from), to##2 AFTER(to##1), to##3 AFTER(to##2), to AFTER(to##3);
float a[N + 1];
FOUR(a, b) FOUR(b, c) FOUR(c, d) FOUR(d, e) FOUR(e, f)
layout(binding = 0, std430) buffer Data { float items[f.length()]; float last; };
void main() {}
// check: (Data) 1 Offset 12
