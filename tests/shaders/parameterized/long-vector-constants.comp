#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
const vector<int, 5> k = {1, 2, 3, 4, 50};
float a[k.length()];
int x;
void main() { x = (k * 2)[4] + a.length(); }
// check: Constant 105
