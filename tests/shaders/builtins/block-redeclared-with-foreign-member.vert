#version 450
out gl_PerVertex { // error: no-such-member
    vec4 gl_Position;
    float gl_FragDepth;
};
void main() {}
