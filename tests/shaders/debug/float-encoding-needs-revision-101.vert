#version 450
#extension GL_EXT_bfloat16 : require
void helper() { bfloat16_t narrow; }
// flags: -V -gV --no-link
// check: ExtInstImport "NonSemantic.Shader.DebugInfo.101"
