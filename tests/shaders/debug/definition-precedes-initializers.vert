#version 450
layout(location = 0) in float x;
float size = x > 0.0 ? sin(x) : 1.0;
void main() {
    gl_PointSize = size;
}
// flags: -V -gV
// check: 101(DebugFunctionDefinition)
// check: SelectionMerge
// check: Store *(size)
