#version 450
// flags: -V -gV
float size = gl_VertexIndex > 0 ? sqrt(gl_VertexIndex) : 1;
void main() {
    while (size > 4)
        size /= 2;
}
// check: (DebugFunctionDefinition)
// check: SGreaterThan
// check: LoopMerge
// check: FDiv
