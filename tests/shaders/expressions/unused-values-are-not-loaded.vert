#version 450
vec4 v;
void main() {
    v;
    v.x;
    5.0;
}
// check: Constant 1084227584
// check-not: Load
