#version 450
layout(local_size_x = 3, local_size_x_id = 2) in;
layout(constant_id = 0) const int N = 3;
layout(constant_id = 1) const bool WIDE = true;
const int TWICE = N * 2;
const ivec2 PAIR = ivec2(N, TWICE + 1);
struct Row { float cells[N + 1]; };
layout(binding = 0, std430) buffer Data {
    float named[TWICE];                    // 6
    float chosen[WIDE ? N << 2 : 1];       // 12
    float component[PAIR.y];               // 7
    float converted[uint(WIDE) + 1u];      // 2
    float group[gl_WorkGroupSize.x];       // 3
    Row rows[2];                           // 2 * 4
    float measured[TWICE - N];             // 3
    float last;
};
void main() { last = 1.0; }
// check: ArrayStride 16
// check: (Data) 1 Offset 24
// check: (Data) 2 Offset 72
// check: (Data) 3 Offset 100
// check: (Data) 4 Offset 108
// check: (Data) 5 Offset 120
// check: (Data) 6 Offset 152
// check: (Data) 7 Offset 164
