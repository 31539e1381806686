#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_abort : require
layout(binding = 0) buffer Data { vec3 place; double weight; bool is_bad; };
void main() {
    abortEXT("%v3f %f %d", place, weight, is_bad);
}
// check: MemberDecorate *(abortMessageLoadType) 1 Offset 12
// check: MemberDecorate *(abortMessageLoadType) 2 Offset 24
// check: MemberDecorate *(abortMessageLoadType) 3 Offset 32
// check: AbortKHR
