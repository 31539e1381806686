#version 450
#extension GL_EXT_long_vector : require
precision mediump float;
vector<float, 5> five;
void main() { five = five + five; }
// check: FAdd
// check-not: RelaxedPrecision
