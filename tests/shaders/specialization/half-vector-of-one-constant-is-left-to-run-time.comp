#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_spec_constant_composites : require
layout(constant_id = 0) const float16_t k = 0.5hf;
void main() { f16vec3 v = f16vec3(k); }
// check: CompositeConstruct
// check-not: SpecConstantComposite
