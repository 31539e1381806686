struct Light {
    vec3 position;
    float range;
};

// How much of the light reaches a point.
float falloff(Light light, vec3 point) {
    return max(0.0, 1.0 - distance(light.position, point) / light.range);
}
