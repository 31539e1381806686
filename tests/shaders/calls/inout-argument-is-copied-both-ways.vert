#version 450
vec4 v;
void change(inout float value) {}
void main() { change(v.y); }
// check: AccessChain *(v)
// check: Store *(param)
// check: FunctionCall
// check: Load *(param)
// check: AccessChain *(v)
// check: Store
