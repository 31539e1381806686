#include "beside.glsl"
#include "above.glsl"
