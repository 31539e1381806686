#version 450

layout(binding = 1) uniform sampler2DArray atlas;

layout(location = 0) in vec2 atlasCoord;
layout(location = 1) flat in int page;
layout(location = 0) out vec4 result;

void main()
{
    result = texture(atlas, vec3(atlasCoord, page));
}
