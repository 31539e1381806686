/* glslc's default resource limits. */
#include "cli/glslc.h"

#include <stdio.h>
#include <string.h>

/* Those that are not glslang's. */
static const glspv_limit default_limits[] = {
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

enum { DEFAULT_LIMIT_COUNT = sizeof default_limits / sizeof *default_limits };

void glslc_set_default_limits(glspv_options *options)
{
    options->limits = default_limits;
    options->limit_count = DEFAULT_LIMIT_COUNT;
}

void glslc_print_limits(void)
{
    for (size_t i = 0; i < glspv_limit_count(); i++) {
        glspv_limit limit = *glspv_get_default_limit(i);
        for (size_t j = 0; j < DEFAULT_LIMIT_COUNT; j++) {
            if (strcmp(default_limits[j].name, limit.name) == 0)
                limit = default_limits[j];
        }
        /* The others are glslang's switches for the loops and indexing of ESSL 1.00. */
        if (strncmp(limit.name, "Max", 3) == 0 || strncmp(limit.name, "Min", 3) == 0)
            printf("%s %d\n", limit.name, (int)limit.value);
    }
}
