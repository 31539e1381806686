#version 310 es
// flags: none
precision highp vec2; // error: default-precision-type
highp bool flag; // error: precision-not-allowed
precision mediump atomic_uint; // error: counter-precision
void main() {}
