#version 460
#extension GL_NV_gpu_shader5 : require
int8_t a;
uint16_t b;
uint sum;
void main() { sum = a + b; }
// check: SConvert
// check: Bitcast
// check: UConvert
// check: 6(int) IAdd
