#version 450
layout(binding = 0) uniform Lights { float strength; } light;
layout(location = 0) in light { float reach; };
layout(location = 0) out float color;
void main() { color = light.strength * reach; }
// check: "Lights"
// check: "light"
// check: "light"
// check: FMul
