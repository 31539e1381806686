#version 460
#pragma use_storage_buffer
layout(binding = 0) buffer Data { double value; };
void main() {
    gl_ClipDistance[0] = float(gl_DrawID);
    value = 1.0;
}
// check: Capability Shader
// check: Capability Float64
// check: Capability ClipDistance
// check: Capability DrawParameters
// check: Extension "SPV_KHR_shader_draw_parameters"
// check: Extension "SPV_KHR_storage_buffer_storage_class"
