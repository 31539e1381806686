#version 450
layout(binding = 0, input_attachment_index = 2) uniform subpassInput previous;
void main() { subpassLoad(previous); }
// check: Capability InputAttachment
// check: (previous) InputAttachmentIndex 2
// check: SubpassData nonsampled
// check: ImageRead
