#version 450
#extension GL_EXT_long_vector : require
layout(location = 0) in vector<float, 5> weights; // error: invalid-interface-type
void main() {}
