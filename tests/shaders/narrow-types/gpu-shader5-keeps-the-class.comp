#version 460
// flags: -V --target-env vulkan1.3
#extension GL_NV_gpu_shader5 : require
void f(int x) {}
void f(uint64_t x) {}
void f(double x) {}
uint8_t byte;
void main() { f(byte); }
// check: FunctionCall *(f(u641;)
