#version 330
void main() {
    gl_PointSize = min(gl_Position.x, 2) + mod(gl_VertexIndex, 3) + step(1, gl_Position.y);
}
// check: FMin
// check: FMod
// check: Step
// check-not: TypeFloat 64
