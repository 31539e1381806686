#version 450
#extension GL_EXT_long_vector : enable
void main() {
    mediump float most;
    vector<float, 6> values;
    vector<float, 6> result = min(values, most);
}
// check: (most) RelaxedPrecision
// check-not: (values) RelaxedPrecision
// check-not: (result) RelaxedPrecision
