#version 450
// flags: -G --aml -uasked:3
layout(location = 0) in vec4 narrow;
layout(location = 0) in mat2 alias;
in dvec4 wide;
in float afterWide;

struct Light { vec3 direction; float power; };
uniform float fits;
layout(location = 1) uniform Light light;
uniform mat4 counted;
uniform float asked;

out Surface { layout(location = 5) vec2 uv; } surface;
out vec4 afterBlock;

void main() {}

// check: (wide) Location 2
// check: (afterWide) Location 3
// check: (fits) Location 0
// check: (counted) Location 4
// check: (asked) Location 3
// check: (surface) Location 0
// check: (afterBlock) Location 1
