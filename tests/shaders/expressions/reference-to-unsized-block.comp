#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer List { float items[]; };
layout(push_constant) uniform Roots { List list; };
void main() {
    List next = list + 1; // error: referent-size-unknown
}
