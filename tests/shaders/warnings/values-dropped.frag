#version 450
// flags: -V -Wunused-result -Wcomma-operands
#define TRACE(x) (x)
layout(location = 0) in vec3 normal;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D albedo;
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 2) buffer Data { uint count; };
int fill(out int x) { return x = 1; }
void main() {
    vec3 n = normal;
    float x = 0.0;
    normalize(n);           // warning: unused-result
    texture(albedo, n.xy);  // warning: unused-result
    x == 1.0;               // warning: unused-result
    n * 2.0;                // warning: unused-result
    n.x;                    // warning: unused-result
    for (int i = 0; i < 2; i + 1) // warning: unused-result
        break;
    n = vec3((1.0, 2.0, 3.0)); // warning: comma-operands
    x = (n.x, n.y);            // warning: comma-operands
    for (x; x < 1.0; x++) {}
    TRACE(x);
    albedo;
    modf(x, n.x);
    fill(x);
    x = fill(n.y);
    atomicAdd(count, 1);
    imageAtomicAdd(counts, ivec2(0), 1);
    x > 0.0 && fill(x) > 0;
    x > 0.0 ? x++ : x--;
    for (int i = 0, k = 0; i < 2; i++, k += 2)
        x = 1.0, n.x = 2.0;
    color = vec4(n, x);
}
// note@none: result-is-returned
// note@none: comparison-for-assignment
// note@none: constructor-missing
