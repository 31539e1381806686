#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    sqrt(gl_VertexIndex); // error: ambiguous-call
}
