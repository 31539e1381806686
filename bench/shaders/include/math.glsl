#ifndef MATH_GLSL
#define MATH_GLSL

const float PI = 3.14159265358979;
const float TAU = 2.0 * PI;
const float EPSILON = 1e-5;

#define saturate(x) clamp(x, 0.0, 1.0)
#define square(x) ((x) * (x))

float pow5(float x)
{
    float squared = x * x;
    return squared * squared * x;
}

float maxComponent(vec3 v)
{
    return max(v.x, max(v.y, v.z));
}

float remap(float value, vec2 from, vec2 to)
{
    return mix(to.x, to.y, saturate((value - from.x) / (from.y - from.x)));
}

// Any two vectors that make a right-handed basis with the normal.
mat3 basisAround(vec3 normal)
{
    vec3 helper = abs(normal.z) < 0.999 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 tangent = normalize(cross(helper, normal));
    return mat3(tangent, cross(normal, tangent), normal);
}

vec3 rotateByQuaternion(vec3 v, vec4 q)
{
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// Unit vectors are stored as points of an octahedron, unfolded into a square.
vec2 encodeNormal(vec3 n)
{
    n /= abs(n.x) + abs(n.y) + abs(n.z);
    vec2 signs = mix(vec2(-1.0), vec2(1.0), greaterThanEqual(n.xy, vec2(0.0)));
    return n.z >= 0.0 ? n.xy : (1.0 - abs(n.yx)) * signs;
}

vec3 decodeNormal(vec2 encoded)
{
    vec3 n = vec3(encoded, 1.0 - abs(encoded.x) - abs(encoded.y));
    float fold = max(-n.z, 0.0);
    n.x += n.x >= 0.0 ? -fold : fold;
    n.y += n.y >= 0.0 ? -fold : fold;
    return normalize(n);
}

#endif
