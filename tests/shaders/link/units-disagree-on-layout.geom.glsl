#version 450
layout(max_vertices = 2) out;
in vec4 color[2];
