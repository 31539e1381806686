/* Splits text into arguments, and expands @file. */
#include "cli/io/argument_files.h"

#include "cli/io/inputs.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

/* Unquotes one argument in place, and returns what follows it; NULL if a quote is left open. */
static char *cut_argument(char *text)
{
    char *end = text, quote = '\0';
    for (; *text && (quote || !strchr(BLANKS, *text)); text++) {
        if (*text == '\\' && text[1] && strchr("\"' ", text[1]))
            *end++ = *++text;
        else if (quote ? *text == quote : *text == '"' || *text == '\'')
            quote = (char)(quote ? '\0' : *text);
        else
            *end++ = *text;
    }
    text += *text != '\0';
    *end = '\0';
    return quote ? NULL : text;
}

bool arguments_split(char *text, StringArray *arguments)
{
    while (*(text += strspn(text, BLANKS))) {
        const char *argument = text;
        text = cut_argument(text);
        if (!text)
            return false;
        strings_add(arguments, argument);
    }
    return true;
}

char *arguments_next_line(char **text, size_t *number)
{
    while (**text) {
        char *line = *text + strspn(*text, " \t"), *end = line + strcspn(line, "\r\n");
        *text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        ++*number;
        if (*line && *line != '#')
            return line;
    }
    return NULL;
}

void arguments_join_batch_line(const Command *batch, const StringArray *words, StringArray *line)
{
    size_t first = is_compiler_name(words->items[0]);
    strings_add(line, first > 0 ? words->items[0] : batch->program);
    strings_add_all(line, batch->batch.job_flags.items, batch->batch.job_flags.count);
    for (size_t i = first; i < words->count; i++)
        strings_add(line, words->items[i]);
}

static bool add_file(const Command *command, const char *path, StringArray *expanded)
{
    char *text = text_file_read(command, path);
    bool is_added =
        text && (arguments_split(text, expanded) ||
                 command_file_error(command, path, "a quote in '%s' is never closed", path));
    free(text);
    return is_added;
}

static void foresee_format(const Command *command, char *const *arguments)
{
    if (command->personality != PERSONALITY_GLSLC)
        findings_foresee_format(command->workspace->findings, arguments);
}

bool argument_files_expand(const Command *command, char *const *line, StringArray *expanded)
{
    foresee_format(command, line);
    strings_add(expanded, line[0]);
    bool has_files = false;
    for (char *const *argument = line + 1; *argument; argument++) {
        size_t count = expanded->count;
        if (**argument != '@' || command->personality != PERSONALITY_GLSPV) {
            strings_add(expanded, *argument);
        } else if (!add_file(command, *argument + 1, expanded)) {
            return false;
        } else if (expanded->count > count) {
            foresee_format(command, expanded->items + count);
            has_files = true;
        }
    }
    if (has_files)
        foresee_format(command, expanded->items);
    return !expanded->is_out_of_memory || command_error(command, "out of memory");
}
