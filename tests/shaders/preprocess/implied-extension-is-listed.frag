#version 450
layout(location = 0) out int result;
#extension GL_EXT_buffer_reference2 : warn
#extension GL_EXT_buffer_reference2 : disable
void main() { result = 1; }
// check: SourceExtension "GL_EXT_buffer_reference"
// check: SourceExtension "GL_EXT_buffer_reference2"
