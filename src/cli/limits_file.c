#include "cli/limits_file.h"

#include "platform/platform.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

/* Terminates the next word in place. NULL at the end of the text. */
static char *next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, blanks);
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
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    for (const char *name; (name = next_word(&text));) {
        const char *number = next_word(&text);
        char *end = NULL;
        errno = 0;
        long long value = number ? strtoll(number, &end, 10) : 0;
        if (!number || *end || errno || value < INT32_MIN || value > INT32_MAX)
            return command_error(command, "in '%s', '%s' must be followed by a whole number", path,
                                 name);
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
    for (size_t i = 0; i < count; i++)
        command->limits[i] = *glspv_get_default_limit(i);
    glspv_options before = command->options;
    command->options.limits = command->limits;
    command->options.limit_count = count;
    for (size_t i = 0; i < before.limit_count; i++)
        *find_limit(command, before.limits[i].name) = before.limits[i];
    return true;
}

bool limits_text_read(Command *command, const char *origin, const void *bytes, size_t length)
{
    if (!command->limits && !start_from_defaults(command))
        return false;
    if (memchr(bytes, '\0', length))
        return command_error(command, "'%s' holds NUL bytes; save it as UTF-8", origin);
    char *text = calloc(length + 1, 1);
    if (!text)
        return command_error(command, "out of memory");
    bool is_read = parse_limits(command, origin, memcpy(text, bytes, length));
    free(text);
    return is_read;
}

bool limits_file_read(Command *command, const char *path)
{
    FileContents file;
    int error = platform_read_file(path, &file);
    if (error)
        return command_error(command, "cannot read '%s': %s", path, strerror(error));
    bool is_read = limits_text_read(command, path, file.bytes, file.length);
    free(file.bytes);
    return is_read;
}

void limits_file_print(void)
{
    for (size_t i = 0; i < glspv_limit_count(); i++)
        printf("%s %d\n", glspv_get_default_limit(i)->name, (int)glspv_get_default_limit(i)->value);
}
