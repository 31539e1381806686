#version 450
layout(location = 0) in float x;
layout(location = 0) precise out float result;
float carried;
void prepare() { carried = x * x; }
void main() {
    result = carried;
    prepare();
}
// check: NoContraction
