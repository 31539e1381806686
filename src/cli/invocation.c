#include "cli/invocation.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

static char *join(char *const *arguments)
{
    size_t size = 1;
    for (char *const *argument = arguments; *argument; argument++)
        size += strlen(*argument) + 1;
    char *line = calloc(size, 1);
    char *end = line;
    for (char *const *argument = arguments; line && *argument; argument++) {
        if (argument != arguments)
            *end++ = ' ';
        size_t length = strlen(*argument);
        memcpy(end, *argument, length + 1);
        end += length;
    }
    return line;
}

bool invocation_record(glspv_options *options, char *const *arguments)
{
    if (options->debug_level < GLSPV_DEBUG_VARIABLES)
        return true;
    options->debug_arguments = join(arguments);
    options->debug_directory = platform_working_directory();
    return options->debug_arguments && options->debug_directory;
}

void invocation_release(glspv_options *options)
{
    free((void *)options->debug_arguments);
    free((void *)options->debug_directory);
}
