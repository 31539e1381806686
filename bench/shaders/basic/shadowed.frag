#version 450

#define LAMP_COUNT 4
#define AMBIENT 0.08

layout (binding = 1) uniform sampler2D positions;
layout (binding = 2) uniform sampler2DArray depths;
layout (binding = 3) uniform samplerCube sky;
layout (input_attachment_index = 0, binding = 4) uniform subpassInput colors;

layout (constant_id = 0) const int SOFTNESS = 1;

struct Lamp {
	mat4 toClip;
	vec4 place;
	vec3 color;
	float reach;
};

layout (binding = 0) uniform Scene
{
	Lamp lamps[LAMP_COUNT];
	vec4 eye;
	int view;
} scene;

layout (location = 0) in vec2 screenCoord;
layout (location = 1) flat in int layer;

layout (location = 0) out vec4 result;

const float HALF_TURN = 3.14159265359;

/* The share of nearby texels that see the point */
float visibility(vec4 clip, int lamp)
{
	vec3 point = clip.xyz / clip.w;
	vec2 texel = 1.0 / vec2(textureSize(depths, 0).xy);
	float seen = 0.0;
	for (int i = -SOFTNESS; i <= SOFTNESS; i++)
	{
		float depth = texture(depths, vec3(point.st * 0.5 + 0.5 + texel * i, lamp)).r;
		if (clip.w > 0.0 && depth >= point.z)
			seen += 1.0;
	}
	return seen / float(2 * SOFTNESS + 1);
}

void main()
{
	vec3 place = texture(positions, screenCoord).rgb;
	vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
	vec4 color = subpassLoad(colors);

	// Views for debugging
	switch (scene.view) {
		case 1:
			result.rgb = normal;
			break;
		case 2:
			result.rgb = layer == 0 ? color.aaa : vec3(1.0f, 0.0f, 0.0f);
			break;
		default:
			result.rgb = textureLod(sky, reflect(place - scene.eye.xyz, normal), 3).rgb * AMBIENT;
	}
	for (int i = 0; i < LAMP_COUNT; ++i) {
		vec3 toLamp = scene.lamps[i].place.xyz - place;
		float fading = clamp(1.0 - length(toLamp) / scene.lamps[i].reach, 0.0, 1.0);
		fading *= visibility(scene.lamps[i].toClip * vec4(place, 1.0), i);
		result.rgb += mix(color.rgb, scene.lamps[i].color, 0.5) * fading / HALF_TURN;
	}
	result.a = 1.0;
}
