#version 450
layout(location = 0) out vec4 color;
void main() {
#ifdef LEFT
    if (gl_FragCoord.x < 1.0) {
#else
    if (gl_FragCoord.x > 1.0) {
#endif
        color = vec4(1.0);
    }
#if 0
    {
#endif
    color.a = 1.0 // error: syntax-error
}
