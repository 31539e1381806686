#version 450

layout(location = 0) in vec3 position;
layout(location = 0) out vec3 direction;

layout(binding = 0) uniform Camera {
    mat4 rotation;
    mat4 projection;
} camera;

void main()
{
    direction = position;
    direction.y *= -1.0;
    /* At the far plane, whatever the projection. */
    gl_Position = (camera.projection * camera.rotation * vec4(position.xyz, 0.0)).xyww;
}
