#version 460
// flags: -V --invert-y
layout(points) in;
layout(points, max_vertices = 2) out;
void place(out vec4 position) { position = vec4(1.0); }
void main() {
    place(gl_Position);
    EmitVertex();
    modf(gl_in[0].gl_Position, gl_Position);
    EmitVertex();
}
// check: FunctionCall
// check: FNegate
// check: EmitVertex
// check: ModfStruct
// check: FNegate
// check: EmitVertex
