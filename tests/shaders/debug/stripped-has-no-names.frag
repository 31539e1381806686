#version 450
// flags: -V -g0
#extension GL_EXT_debug_printf : require
layout(location = 0) out vec4 color;
void main() {
    debugPrintfEXT("kept");
    color = vec4(1.0);
}
// check: String "kept"
// check: Location 0
// check-not: Name
// check-not: Source
