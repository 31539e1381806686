#version 450
// flags: -V -R --sbs gl_DefaultUniformBlock push_constant --set-block-backing Table buffer
uniform float scale;
layout(binding = 0) uniform Table { float values[2]; } table;
void main() { float scaled = scale * table.values[1]; }
// check: ArrayStride 4
// check: (Table) BufferBlock
// check: Variable PushConstant
