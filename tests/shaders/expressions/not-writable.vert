#version 450
layout(location = 0) in vec4 position;
layout(binding = 0) uniform Scene { float time; };
layout(binding = 1) readonly buffer Data { float value; };
const float scale = 2.0;
void main() {
    position.x = 1.0; // error: not-writable
    time++; // error: not-writable
    value += 1.0; // error: not-writable
    scale = 1.0; // error: not-writable
    gl_Position.xx = vec2(1.0); // error: not-writable
    (time + 1.0) = 2.0; // error: not-writable
    gl_VertexIndex = 0; // error: not-writable
}
