#version 450
out gl_PerVertex { invariant vec4 gl_Position; };
void main() { gl_Position = vec4(0.0); }
// check: MemberDecorate 8(gl_PerVertex) 0 BuiltIn Position
// check: MemberDecorate 8(gl_PerVertex) 0 Invariant
// check-not: PointSize
