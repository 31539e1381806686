#version 460
// flags: -V -R --aml --amb
void main() { gl_Position = vec4(gl_VertexID, gl_InstanceID, gl_VertexIndex, 1); }
// check: BuiltIn VertexIndex
// check: BuiltIn InstanceIndex
// check-not: gl_VertexID
