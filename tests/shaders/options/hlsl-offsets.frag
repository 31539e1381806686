#version 450
// flags: -V --hlsl-offsets
struct Light { float power; vec3 color; };
layout(binding = 0) uniform Scene {
    float time;
    vec3 eye;
    vec3 up;
    vec2 straddling;
    float weights[2];
    float afterArray;
    dvec2 wide[2];
    float afterWide;
    Light light;
};
void main() {}
// check: (Light) 1 Offset 4
// check: (Scene) 1 Offset 4
// check: (Scene) 2 Offset 16
// check: (Scene) 3 Offset 32
// check: (Scene) 4 Offset 48
// check: (Scene) 5 Offset 68
// check: (Scene) 6 Offset 80
// check: (Scene) 7 Offset 112
