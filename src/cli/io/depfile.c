/* Writes make's rules, with the paths escaped. */
#include "cli/io/depfile.h"

#include "cli/io/writing.h"

#include <string.h>

typedef struct Rules {
    TextBuffer text;
    const char *bad_path; /* one that no escape can express */
} Rules;

/* CMake and older versions of Ninja misread an escaped one. */
static bool is_colon_of_drive(const char *path, const char *character)
{
    return character == path + 1 && *character == ':' && *path != '/' && platform_is_absolute(path);
}

/* A backslash stands for itself, except in a run that leads up to an escaped character. */
static void put_path(Rules *rules, const char *path)
{
    size_t backslashes = 0;
    for (const char *cursor = path; *cursor; cursor++) {
        if (strchr(" \t#:", *cursor) && !is_colon_of_drive(path, cursor)) {
            for (size_t i = 0; i <= backslashes; i++)
                buffer_append_text(&rules->text, "\\");
        } else if (*cursor == '$') {
            buffer_append_text(&rules->text, "$");
        }
        buffer_append(&rules->text, cursor, 1);
        backslashes = *cursor == '\\' ? backslashes + 1 : 0;
    }
    if (backslashes > 0 || strpbrk(path, "\r\n"))
        rules->bad_path = path;
}

static void put_prerequisite(Rules *rules, const char *path)
{
    buffer_append_text(&rules->text, " ");
    put_path(rules, path);
}

static void put_rule(Rules *rules, const char *target, const Dependencies *dependencies)
{
    if (dependencies->targets_are_escaped)
        buffer_append_text(&rules->text, target);
    else
        put_path(rules, target);
    buffer_append_text(&rules->text, ":");
    for (size_t i = 0; i < dependencies->sources.count; i++) {
        if (dependencies->sources.items[i])
            put_prerequisite(rules, dependencies->sources.items[i]);
    }
    for (const KnownFile *file = dependencies->included; file; file = file->next)
        put_prerequisite(rules, file->name);
    buffer_append_text(&rules->text, "\n");
}

bool depfile_write(const Command *command, const char *path, const Dependencies *dependencies)
{
    Rules rules = {0};
    for (size_t i = 0; i < dependencies->targets.count; i++)
        put_rule(&rules, dependencies->targets.items[i], dependencies);
    if (!rules.bad_path)
        return write_and_destroy(command, path, &rules.text);
    buffer_destroy(&rules.text);
    return command_error(command,
                         "a dependency file cannot name '%s', which holds a line end or ends in a "
                         "backslash",
                         rules.bad_path);
}
