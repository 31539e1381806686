#version 450
layout(binding = 0, rgba8) uniform A { float a; }; // error: qualifier-not-allowed
layout(binding = 1, input_attachment_index = 0) uniform B { float b; }; // error: qualifier-not-allowed
layout(binding = 2) uniform C {
    layout(r32f) float c; // error: qualifier-not-allowed
    layout(push_constant) float d; // error: qualifier-not-allowed
    layout(row_major) mat2 e;
};
layout(location = 0) out D {
    layout(row_major) mat2 f; // error: qualifier-not-allowed
    layout(component = 1) float g; // error: invalid-component
};
layout(std430) uniform;
layout(push_constant) uniform E { float h; };
layout(binding = 3) uniform F { float i; }; // error: needs-extension
void main() {}
