#version 150
void finish() { gl_Position.w = 1.0; }
