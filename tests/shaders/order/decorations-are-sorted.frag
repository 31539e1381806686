#version 450
layout(location = 1) out float result;
layout(location = 2, component = 1) flat centroid in float given;
void main() { result = given; }
// check: Decorate 8(result) Location 1
// check: Decorate 10(given) Flat
// check: Decorate 10(given) Centroid
// check: Decorate 10(given) Location 2
// check: Decorate 10(given) Component 1
