#version 450

layout (location = 0) in vec4 position;
layout (location = 1) in vec3 normal;

layout (binding = 0) uniform Transforms 
{
	mat4 projection;
	mat4 model[2];
	float width;
} transforms;

layout (location = 0) out vec3 worldNormal;
layout (location = 1) out vec2 corner;

out gl_PerVertex
{
	vec4 gl_Position;
};

void main() 
{
	corner = vec2(gl_VertexIndex & 1, (gl_VertexIndex >> 1) & 1);
	worldNormal = mat3(transpose(inverse(transforms.model[0]))) * normal;
	// Grows the mesh along its normals
	vec4 grown = vec4(position.xyz + normal * transforms.width, 1.0f);
	gl_Position = transforms.projection * transforms.model[gl_InstanceIndex] * grown;
	gl_Position.y = -gl_Position.y;
}
