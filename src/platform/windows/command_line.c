#include "platform/windows/command_line.h"

#include <stdlib.h>
#include <string.h>

/* A backslash stands for itself, except in a run that leads up to a quote. Returns the new end. */
static char *put_quoted(char *end, const char *argument)
{
    *end++ = '"';
    for (size_t backslashes = 0;; argument++) {
        if (*argument == '"' || !*argument) {
            size_t escapes = backslashes + (*argument == '"');
            end = (char *)memset(end, '\\', escapes) + escapes;
        }
        if (!*argument)
            break;
        *end++ = *argument;
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
    }
    *end++ = '"';
    return end;
}

char *command_line_of(const char *const *arguments)
{
    size_t size = 1;
    for (size_t i = 0; arguments[i]; i++)
        size += 2 * strlen(arguments[i]) + sizeof "\"\"";
    char *line = calloc(size, 1);
    char *end = line;
    for (size_t i = 0; line && arguments[i]; i++) {
        if (i > 0)
            *end++ = ' ';
        end = put_quoted(end, arguments[i]);
    }
    return line;
}
