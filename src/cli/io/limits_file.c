/* Reads and prints resource limits. */
#include "cli/io/limits_file.h"

#include "cli/io/inputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

/* Terminates the next word in place. NULL at the end of the text. A comment runs from a '#' that
 * starts a word to the end of its line. */
static char *next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, blanks);
    while (*word == '#') {
        word += strcspn(word, "\r\n");
        word += strspn(word, blanks);
    }
    char *end = word + strcspn(word, blanks);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

static glspv_limit *find_limit(const Command *command, const char *name)
{
    for (size_t i = 0; i < command->options.limit_count; i++) {
        if (strcmp(command->limits[i].name, name) == 0)
            return &command->limits[i];
    }
    return NULL;
}

static bool parse_limits(Command *command, const char *path, char *text)
{
    for (const char *name; (name = next_word(&text));) {
        const char *number = next_word(&text);
        char *end = NULL;
        errno = 0;
        long long value = number ? strtoll(number, &end, 10) : 0;
        if (!number || *end || errno || value < INT32_MIN || value > INT32_MAX)
            return command_error(command,
                                 "in '%s', '%s' must be followed by a whole number, not '%s'", path,
                                 name, number ? number : "");
        glspv_limit *limit = find_limit(command, name);
        if (limit)
            limit->value = (int32_t)value;
        else if (command->personality == PERSONALITY_GLSLC)
            return command_error(command, "in '%s', '%s' is no limit; --show-limits lists them",
                                 path, name);
        else
            command_warning(command, "in '%s', '%s' is no limit; -c lists them", path, name);
    }
    return true;
}

static bool start_from_defaults(Command *command)
{
    size_t count = glspv_limit_count();
    command->limits = calloc(count, sizeof *command->limits);
    if (!command->limits)
        return command_error(command, "out of memory");
    bool is_glslc = command->personality == PERSONALITY_GLSLC;
    for (size_t i = 0; i < count; i++)
        command->limits[i] = is_glslc ? *glspv_get_shaderc_limit(i) : *glspv_get_default_limit(i);
    command->options.limits = command->limits;
    command->options.limit_count = count;
    return true;
}

static bool add_limits(Command *command, const char *origin, char *text)
{
    return (command->limits || start_from_defaults(command)) && parse_limits(command, origin, text);
}

bool limits_text_read(Command *command, const char *origin, const char *text)
{
    TextBuffer copy = {0};
    buffer_append_text(&copy, text);
    bool is_read = copy.is_out_of_memory ? command_error(command, "out of memory")
                                         : add_limits(command, origin, copy.bytes);
    buffer_destroy(&copy);
    return is_read;
}

bool limits_file_read(Command *command, const char *path)
{
    char *text = text_file_read(command, path);
    bool is_read = text && add_limits(command, path, text);
    free(text);
    return is_read;
}

void limits_file_print(const Stream *stream)
{
    for (size_t i = 0; i < glspv_limit_count(); i++)
        stream_format(stream, "%s %d\n", glspv_get_default_limit(i)->name,
                      (int)glspv_get_default_limit(i)->value);
}
