#version 450
#extension GL_ARB_fragment_shader_interlock : require
void main() {
    endInvocationInterlockARB(); // error: invalid-builtin-call
    if (gl_FrontFacing)
        beginInvocationInterlockARB(); // error: misplaced-call
    beginInvocationInterlockARB();     // error: invalid-builtin-call
}
