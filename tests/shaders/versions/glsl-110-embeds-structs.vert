#version 110
// flags: none
struct Light { struct Falloff { float near, far; } falloff; };
void main() {
    Light light = Light(Falloff(1.0, 2.0));
}
