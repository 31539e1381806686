#version 460
// flags: -V --target-env vulkan1.2 -O
layout(location = 3) in vec4 unused;
layout(location = 5) out vec4 unwritten;
layout(constant_id = 9) const int UNUSED = 1;
void main() { vec4 idle = unused * float(UNUSED); }
// check: Location 5
// check-not: Location 3
// check-not: SpecId
