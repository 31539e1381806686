// Define VARYING as `out` in a vertex shader, and as `in` in a fragment shader.
layout(location = 0) VARYING Varyings {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    vec2 uv;
    flat uint material;
} varyings;
