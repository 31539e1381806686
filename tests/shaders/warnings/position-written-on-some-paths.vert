#version 450
// flags: -V -Wall
layout(location = 0) in vec4 position;
layout(location = 0) out float depth;
layout(location = 1) out float fog;
layout(binding = 0) uniform Frame { float density; };
void main() {
    if (position.w == 0.0) {
        gl_Position = vec4(2, 2, 2, 1);
        return;
    }
    depth = position.z;
    if (density > 0.0)
        fog = density;
    if (position.w > 0.0)
        gl_Position = position;
} // warning: partly-written-output
