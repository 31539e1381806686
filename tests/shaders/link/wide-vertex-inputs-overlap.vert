#version 450
layout(location = 0) in dmat2x3 basis;
layout(location = 3) in vec4 within; // error: locations-collide
layout(location = 4) in dvec3 origin;
layout(location = 5, component = 2) in double fitsBeside;
layout(location = 6) in dvec4 pair[2];
layout(location = 9) in float last; // error: locations-collide
void main() {}
