#version 450 core

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 atlasRect;

layout(push_constant) uniform Screen {
    vec2 scale;
    vec2 origin;
} screen;

layout(location = 0) out vec2 atlasCoord;

out gl_PerVertex {
    vec4 gl_Position;
};

void main(void)
{
    atlasCoord = atlasRect.xy + corner * atlasRect.zw;
    gl_Position = vec4(corner * screen.scale + screen.origin, 0.0f, 1.0f);
}
