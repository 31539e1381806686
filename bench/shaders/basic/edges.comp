#version 450

layout (local_size_x = 8, local_size_y = 8) in;
layout (binding = 0, rgba8) uniform readonly image2D source;
layout (binding = 1, rgba8) uniform writeonly image2D target;
layout (std430, binding = 2) buffer Tally { uint edgeCount; uint rows[]; };

void main()
{
	const float weights[3] = float[](1.0, 2.0, 1.0);
	ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
	vec2 slope = vec2(0.0);
	for (int i = 0; i < 3; i++) {
		slope.x += weights[i] * imageLoad(source, pixel + ivec2(1, i - 1)).g;
		slope.y -= weights[i] * imageLoad(source, pixel + ivec2(i - 1, -1)).g;
	}
	float edge = smoothstep(0.2, 0.6, sqrt(dot(slope, slope)));
	if (edge > 0.5) {
		rows[atomicAdd(edgeCount, 1)] = gl_GlobalInvocationID.y;
	} else {
		edge = 0;
	}
	imageStore(target, pixel, vec4(vec3(edge), 1.0));
}
