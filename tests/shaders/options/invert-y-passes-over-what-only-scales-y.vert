#version 460
// flags: -V --invert-y
void main() {
    gl_Position = vec4(1.0);
    gl_Position.z = (gl_Position.z + gl_Position.w) * 0.5;
    gl_Position.xy *= gl_Position.w;
    gl_Position.y = -gl_Position.y / 2.0;
}
// check: FNegate
// check-not: CompositeInsert
