/* glslc's default resource limits. */
#include "cli/glslc.h"

#include "support/shaderc_limits.h"

#include <string.h>

void glslc_set_default_limits(glspv_options *options)
{
    options->limits = shaderc_default_limits;
    options->limit_count = SHADERC_DEFAULT_LIMIT_COUNT;
}

void glslc_print_limits(const Stream *stream)
{
    for (size_t i = 0; i < glspv_limit_count(); i++) {
        glspv_limit limit = *glspv_get_default_limit(i);
        for (size_t j = 0; j < SHADERC_DEFAULT_LIMIT_COUNT; j++) {
            if (strcmp(shaderc_default_limits[j].name, limit.name) == 0)
                limit = shaderc_default_limits[j];
        }
        /* The others are glslang's switches for the loops and indexing of ESSL 1.00. */
        if (strncmp(limit.name, "Max", 3) == 0 || strncmp(limit.name, "Min", 3) == 0)
            stream_format(stream, "%s %d\n", limit.name, (int)limit.value);
    }
}
