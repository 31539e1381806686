#version 450
layout(triangles) in;
layout(points, max_vertices = 3) out;
void main() {
    for (int i = 0; i < gl_in.length(); i++)
        EmitVertex();
}
// check: 25: 24(int) Constant 1
// check: TypeArray 27(gl_PerVertex) 25
