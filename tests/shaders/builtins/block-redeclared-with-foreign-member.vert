#version 450
out gl_PerVertex {
    vec4 gl_Position;
    float gl_FragDepth; // error: no-such-member
};
void main() {}
