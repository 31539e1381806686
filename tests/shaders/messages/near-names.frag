#version 450
#extension GL_EXT_buffer_refrence : enable // warning: extension-unknown
// note@none: did-you-mean
#extension GL_ACME_nothing_like_it : enable // warning: extension-unknown
layout(bindng = 0) uniform Sphere { float radius; } sphere; // error: unknown-layout
// note@none: did-you-mean
void main() {
    gl_FragDepth = sphere.raduis; // error: no-such-member
    // note@none: did-you-mean
    gl_FragDepth = sphere.weight; // error: no-such-member
}
