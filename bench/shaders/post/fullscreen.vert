#version 450

layout(location = 0) out vec2 uv;

// One triangle that covers the screen.
void main()
{
    uv = 2.0 * vec2(gl_VertexIndex % 2, gl_VertexIndex / 2);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
