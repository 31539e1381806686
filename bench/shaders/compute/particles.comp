#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_shader_subgroup_ballot : require

#include "../include/frame.glsl"
#include "../include/random.glsl"

layout(local_size_x = 128) in;

struct Particle {
    vec3 position;
    float age;
    vec3 velocity;
    float lifetime;
};

layout(set = 1, binding = 0) buffer Particles { Particle particles[]; };
layout(set = 1, binding = 1) buffer Visible {
    uint vertexCount, instanceCount, firstVertex, firstInstance;
    uint indices[];
} visible;
layout(set = 1, binding = 2) uniform Emitter {
    vec3 position;
    float speed;
    vec3 direction;
    float drag;
    vec4 obstacles[8];
    int obstacleCount;
} emitter;

Particle spawn(uint index)
{
    uint state = seedFor(uvec2(index, 0), frame.index);
    vec2 u;
    u.x = 0.2 * nextRandom(state);
    u.y = nextRandom(state);
    vec3 velocity = basisAround(emitter.direction) * cosineDirection(u) * emitter.speed;
    return Particle(emitter.position, 0.0, velocity, mix(2.0, 5.0, nextRandom(state)));
}

void collide(inout Particle particle)
{
    int i = emitter.obstacleCount;
    while (i-- > 0) {
        vec4 sphere = emitter.obstacles[i];
        vec3 outward = particle.position - sphere.xyz;
        if (dot(outward, outward) < square(sphere.w)) {
            outward = normalize(outward);
            particle.position = sphere.xyz + outward * sphere.w;
            particle.velocity = 0.6 * reflect(particle.velocity, outward);
            break;
        }
    }
}

void main()
{
    uint index = gl_GlobalInvocationID.x;
    if (index >= particles.length())
        return;
    Particle particle = particles[index];
    if ((particle.age += frame.timeStep) > particle.lifetime)
        particle = spawn(index);
    vec3 wind = vec3(0.0);
    wind.xz = vec2(4.0, 1.5) * (valueNoise(particle.position.xz + frame.time) - 0.5);
    particle.velocity += (vec3(0, -9.81, 0) + (wind - particle.velocity) * emitter.drag) * frame.timeStep;
    particle.position += particle.velocity * frame.timeStep;
    collide(particle);
    particles[index] = particle;

    // One atomic operation reserves room for the whole subgroup.
    bool isVisible = isInFrustum(particle.position, 0.1);
    uvec4 ballot = subgroupBallot(isVisible);
    uint first = 0;
    if (subgroupElect())
        first = atomicAdd(visible.instanceCount, subgroupBallotBitCount(ballot));
    first = subgroupBroadcastFirst(first);
    if (isVisible)
        visible.indices[first + subgroupBallotExclusiveBitCount(ballot)] = index;
}
