#version 450
layout(location = 0) in Surface {
    int material; // warning: member-not-flat
} surface;
void main() {}
