#include "cli/depfile.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

/* Without `bytes` it only measures, so that the same code sizes the text and then fills it. */
typedef struct RuleText {
    char *bytes;
    size_t length;
    const char *bad_path; /* one that no escape can express */
} RuleText;

static void put(RuleText *text, char character)
{
    if (text->bytes)
        text->bytes[text->length] = character;
    text->length++;
}

static void put_verbatim(RuleText *text, const char *string)
{
    while (*string)
        put(text, *string++);
}

/* A backslash stands for itself, except in a run that leads up to an escaped character. */
static void put_path(RuleText *text, const char *path)
{
    size_t backslashes = 0;
    for (const char *cursor = path; *cursor; cursor++) {
        if (strchr(" \t#:", *cursor)) {
            for (size_t i = 0; i <= backslashes; i++)
                put(text, '\\');
        } else if (*cursor == '$') {
            put(text, '$');
        }
        put(text, *cursor);
        backslashes = *cursor == '\\' ? backslashes + 1 : 0;
    }
    if (backslashes > 0 || strpbrk(path, "\r\n"))
        text->bad_path = path;
}

static void put_prerequisite(RuleText *text, const char *path)
{
    put(text, ' ');
    put_path(text, path);
}

static void put_rules(RuleText *text, const Dependencies *dependencies)
{
    for (size_t target = 0; target < dependencies->targets.count; target++) {
        if (dependencies->targets_are_escaped)
            put_verbatim(text, dependencies->targets.items[target]);
        else
            put_path(text, dependencies->targets.items[target]);
        put(text, ':');
        for (size_t i = 0; i < dependencies->sources.count; i++) {
            if (dependencies->sources.items[i])
                put_prerequisite(text, dependencies->sources.items[i]);
        }
        for (const KnownFile *file = dependencies->included; file; file = file->next)
            put_prerequisite(text, file->name);
        put(text, '\n');
    }
}

bool depfile_write(const Command *command, const char *path, const Dependencies *dependencies)
{
    RuleText text = {0};
    put_rules(&text, dependencies);
    if (text.bad_path)
        return command_error(command,
                             "a dependency file cannot name '%s', which holds a line end or ends "
                             "in a backslash",
                             text.bad_path);
    text = (RuleText){.bytes = malloc(text.length + 1)};
    if (!text.bytes)
        return command_error(command, "out of memory");
    put_rules(&text, dependencies);
    int error = platform_write_file(strcmp(path, "-") == 0 ? NULL : path, text.bytes, text.length);
    free(text.bytes);
    return !error || command_error(command, "cannot write '%s': %s", path, strerror(error));
}
