#version 450
#pragma use_replicated_composites
layout(input_attachment_index = 0, binding = 0) uniform subpassInput below;
void main() { subpassLoad(below); }
// check: ConstantComposite 1
// check-not: Replicate
