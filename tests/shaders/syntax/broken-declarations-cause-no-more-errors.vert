#version 450
(location = 0) in vec4 position; // error: syntax-error
struct Light { vec3 color, 1 range; }; // error: syntax-error
layout(binding = 0) Scene { mat4 view; } scene; // error: block-without-storage
float shade(float a, b) { return a * b; } // error: unknown-type
float scale(float x) { if (x 1.0) return x; } // error: syntax-error
void main() {
    float = 2.0; // error: syntax-error
    Light light = Light(vec3(gain), 1.0);
    vec3 tint = position rgb; // error: syntax-error
    gl_Position = position * shade(light.range, scale(gain)) * tint.x;
    other = 1.0; // error: undeclared-name
}
