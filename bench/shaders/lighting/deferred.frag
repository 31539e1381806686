#version 460
#extension GL_GOOGLE_include_directive : require

#define SHADOW_QUALITY 2
#include "../include/environment.glsl"
#include "../include/lights.glsl"
#include "../include/shadows.glsl"

layout(input_attachment_index = 0, set = 1, binding = 0) uniform subpassInput colorInput;
layout(input_attachment_index = 1, set = 1, binding = 1) uniform subpassInput surfaceInput;
layout(input_attachment_index = 2, set = 1, binding = 2) uniform subpassInput depthInput;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main()
{
    float rawDepth = subpassLoad(depthInput).r;
    vec3 position = positionAt(uv, rawDepth);
    if (rawDepth == 1.0) {
        outColor = textureLod(radianceMap, position - frame.eye, 0.0);
        return;
    }
    vec4 color = subpassLoad(colorInput), packed = subpassLoad(surfaceInput);
    Surface surface =
        makeSurface(position, decodeNormal(packed.xy), frame.eye, color.rgb, packed.z, packed.w);
    float depth = linearDepth(rawDepth);
    vec3 result = shadeAmbient(surface, color.a) + shadeCluster(surface, clusterAt(uv, depth));
    result += frame.sunColor * reflected(surface, frame.sunDirection) *
              sunVisibility(position, surface.normal, depth, uvec2(gl_FragCoord.xy));
    outColor = vec4(applyFog(result, position), 1.0);
}
