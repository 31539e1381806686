#include "support/shaderc_limits.h"

const glspv_limit shaderc_default_limits[] = {
    {"MaxLights", 8},
    {"MaxTextureUnits", 2},
    {"MaxTextureCoords", 8},
    {"MaxVertexAttribs", 16},
    {"MaxVaryingFloats", 60},
    {"MaxVertexTextureImageUnits", 16},
    {"MaxTextureImageUnits", 16},
    {"MaxFragmentUniformComponents", 1024},
    {"MaxDrawBuffers", 8},
    {"MaxVertexUniformVectors", 256},
    {"MaxVaryingVectors", 15},
    {"MaxFragmentUniformVectors", 256},
    {"MaxComputeUniformComponents", 512},
    {"MaxGeometryUniformComponents", 512},
    {"MaxGeometryVaryingComponents", 60},
    {"MaxFragmentAtomicCounterBuffers", 0},
    {"MaxAtomicCounterBufferSize", 32},
};
