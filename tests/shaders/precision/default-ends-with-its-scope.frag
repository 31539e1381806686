#version 310 es
void main() {
    {
        precision mediump float;
        float inside;
    }
    float outside; // error: missing-precision
}
