#version 450
layout(location = 0) out vec4 sameLocation;
layout(location = 1, xfb_offset = 8) out vec4 sameOffset;
