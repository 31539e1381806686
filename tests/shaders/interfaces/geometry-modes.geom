#version 450
layout(lines_adjacency, invocations = 2) in;
layout(triangle_strip, max_vertices = 6) out;
void main() {
    gl_Layer = gl_in.length();
    EmitVertex();
    EndPrimitive();
}
// check: Capability Geometry
// check: ExecutionMode 4 InputLinesAdjacency
// check: ExecutionMode 4 Invocations 2
// check: ExecutionMode 4 OutputTriangleStrip
// check: ExecutionMode 4 OutputVertices 6
// check: Constant 4
// check: EmitVertex
// check: EndPrimitive
