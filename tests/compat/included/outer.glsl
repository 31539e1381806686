#include "inner/middle.glsl"
