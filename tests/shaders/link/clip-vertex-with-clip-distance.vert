#version 330 compatibility
// flags: -l
// error@none: exclusive-outputs
void main() {
    gl_ClipVertex = vec4(0);
    gl_ClipDistance[0] = 1.0;
}
