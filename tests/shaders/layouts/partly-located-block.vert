#version 450
out Data { layout(location = 0) float a; float b; }; // error: partly-located-block
void main() {}
