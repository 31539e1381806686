layout(set = 0, binding = 0) uniform View {
    mat4 viewProjection;
    vec4 frustum[6];
    vec3 eye;
    vec2 viewport;
} view;
