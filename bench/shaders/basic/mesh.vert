#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;
layout(location = 3) in vec4 tint;

layout(set = 0, binding = 0) uniform Camera {
    mat4 view;
    mat4 projection;
    vec4 sunPosition;
} camera;

layout(push_constant) uniform Object {
    mat4 transform;
} object;

layout(location = 0) out vec3 viewNormal;
layout(location = 1) out vec2 surfaceCoord;
layout(location = 2) out vec3 surfaceTint;
layout(location = 3) out vec3 toEye;
layout(location = 4) out vec3 toSun;

void main()
{
    mat4 toView = camera.view * object.transform;
    vec4 viewPosition = toView * vec4(position, 1.0);
    viewNormal = mat3(toView) * normal;
    surfaceCoord = texCoord;
    surfaceTint = tint.rgb;
    toEye = -viewPosition.xyz;
    toSun = camera.sunPosition.xyz - viewPosition.xyz;
    gl_Position = camera.projection * viewPosition;
}
