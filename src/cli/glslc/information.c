/* What glslc tells about itself: its help, version and default limits. */
#include "cli/glslc/glslc.h"
#include "cli/glslc/parts.h"

#include <string.h>

static void print_limits(const Stream *stream)
{
    for (size_t i = 0; i < glspv_limit_count(); i++) {
        glspv_limit limit = *glspv_get_shaderc_limit(i);
        /* The others are glslang's switches for the loops and indexing of ESSL 1.00. */
        if (strncmp(limit.name, "Max", 3) == 0 || strncmp(limit.name, "Min", 3) == 0)
            stream_format(stream, "%s %d\n", limit.name, (int)limit.value);
    }
}

static void print_help(const Stream *stream)
{
    stream_print(stream, "Usage: glslc [option]... file...\n\n"
                         "Compiles GLSL to SPIR-V, and assembles a file.spvasm.\n\nOptions:\n");
    glslc_print_flags(stream);
}

/* Build scripts parse the first line. */
static void print_version(const Stream *stream)
{
    stream_format(stream,
                  "shaderc v2026.3\nglspv %s, which matches the output of that version\n\n"
                  "Target: SPIR-V 1.0\n",
                  glspv_version());
}

ExitStatus glslc_print_information(const Command *command)
{
    const Stream *stream = command_out(command);
    switch (command->action) {
    case ACTION_HELP: print_help(stream); break;
    case ACTION_PRINT_LIMITS: print_limits(stream); break;
    default: print_version(stream); break;
    }
    return STATUS_SUCCESS;
}
