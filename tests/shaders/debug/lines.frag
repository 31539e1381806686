#version 450
layout(location = 0) out vec4 color;
float twice(float x) {
    return x * 2.0;
}
void main() {
    color.x = twice(
        color.y
    );
    if (color.x > 1.0)
        discard;
}
// flags: -V -g
// check: 1: String "lines.frag"
// check: Source GLSL 450 1 "// OpModuleProcessed client vulkan100
// check: Line 1 6 11
// check: (main): * Function
// check: Line 1 9 0
// check: FunctionCall
// check: Line 1 7 0
// check: Store
// check: Line 1 10 0
// check: SelectionMerge
// check: Line 1 11 0
// check: Kill
// check: Line 1 12 0
// check: Return
// check: Line 1 3 20
