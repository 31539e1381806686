#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
vector<float, 3> v;
mat3 m;
void twice(inout vec3 x) { x *= 2.0; }
void main() {
    v = m * v;
    v = cross(v, v);
    twice(v);
}
// check: MatrixTimesVector
// check: (Cross)
// check-not: LongVectorEXT
