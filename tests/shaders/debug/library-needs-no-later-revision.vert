#version 450
void helper() {}
// flags: -V -gV --no-link
// check: ExtInstImport "NonSemantic.Shader.DebugInfo.100"
