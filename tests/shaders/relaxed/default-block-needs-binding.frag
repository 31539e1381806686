#version 460
// flags: -V -R
uniform float gain; // error: default-block-unbound
void main() {}
