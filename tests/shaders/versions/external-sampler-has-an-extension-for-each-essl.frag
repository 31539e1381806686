#version 300 es
#extension GL_OES_EGL_image_external : require
// flags: none
uniform samplerExternalOES camera; // error: needs-extension
void main() {}
