#extension GL_EXT_ray_tracing : require

struct Hit {
    vec3 color;
    vec3 emission;
    vec3 normal;
    float distance; // negative for a miss
};
