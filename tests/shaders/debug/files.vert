#version 450
#extension GL_GOOGLE_include_directive : require
#include "included.glsl"
void main() {
    gl_PointSize = halve(1.0);
#line 100 "generated.h"
    gl_Position = vec4(0.0);
}
// flags: -g --target-env vulkan1.1 -DSCALE=2 --aml
// check: 1: String "files.vert"
// check: 2: String "./included.glsl"
// check: 33: String "generated.h"
// check: Source GLSL 450 2 "float halve(float x) { return x / 2.0; }
// check: ModuleProcessed "define-macro SCALE=2"
// check: ModuleProcessed "auto-map-locations"
// check: ModuleProcessed "target-env spirv1.3"
// check: ModuleProcessed "entry-point main"
// check: Line 1 5 0
// check: Line 33 100 0
// check: Line 2 1 20
