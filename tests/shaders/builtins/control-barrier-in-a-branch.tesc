#version 450
layout(vertices = 3) out;
void main() {
    if (gl_InvocationID == 0)
        barrier(); // error: misplaced-call
}
