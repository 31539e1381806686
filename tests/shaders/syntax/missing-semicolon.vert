#version 450
#define HALF(x) (x / 2.0)
struct Light { vec3 color; } // error: syntax-error
layout(binding = 0) uniform Scene {
    Light light // error: syntax-error
    float scale;
} // error: syntax-error
layout(binding = 1) uniform Frame { float time; } frame // error: syntax-error
float half_of(float x) // error: syntax-error
void main() {
    float x = 1.0e-3 // error: syntax-error

    x += HALF(scale) // error: syntax-error
    // Nothing was skipped, so this is seen.
    x = unknown + frame.time; // error: undeclared-name
    if (x > 0.0) { return } // error: syntax-error
}
