/* glslc's default resource limits. */
#include "cli/glslc/glslc.h"

#include <string.h>

void glslc_print_limits(const Stream *stream)
{
    for (size_t i = 0; i < glspv_limit_count(); i++) {
        glspv_limit limit = *glspv_get_shaderc_limit(i);
        /* The others are glslang's switches for the loops and indexing of ESSL 1.00. */
        if (strncmp(limit.name, "Max", 3) == 0 || strncmp(limit.name, "Min", 3) == 0)
            stream_format(stream, "%s %d\n", limit.name, (int)limit.value);
    }
}
