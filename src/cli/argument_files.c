#include "cli/argument_files.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t\r\n"

static bool reserve(char ***list, size_t count)
{
    char **grown = realloc(*list, count * sizeof *grown);
    if (grown)
        *list = grown;
    return grown != NULL;
}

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

static bool split(const Command *command, const char *path, char *text, ExpandedArguments *expanded)
{
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    while (*(text += strspn(text, BLANKS))) {
        expanded->items[expanded->count++] = text;
        text = cut_argument(text);
        if (!text)
            return command_error(command, "a quote in '%s' is never closed", path);
    }
    return true;
}

static bool add_file(const Command *command, const char *path, ExpandedArguments *expanded)
{
    FileContents file;
    int error = platform_read_file(path, &file);
    if (error)
        return command_error(command, "cannot read '%s': %s", path, strerror(error));
    char *text = reserve(&expanded->texts, expanded->text_count + 1)
                     ? realloc(file.bytes, file.length + 1)
                     : NULL;
    if (!text) {
        free(file.bytes);
        return command_error(command, "out of memory");
    }
    expanded->texts[expanded->text_count++] = text;
    text[file.length] = '\0';
    if (strlen(text) != file.length)
        return command_error(command, "'%s' holds NUL bytes; save it as UTF-8", path);
    /* Each argument but the last takes two characters or more. */
    if (!reserve(&expanded->items, expanded->count + file.length / 2 + 1))
        return command_error(command, "out of memory");
    return split(command, path, text, expanded);
}

bool argument_files_expand(const Command *command, char *const *arguments,
                           ExpandedArguments *expanded)
{
    for (;; arguments++) {
        if (!reserve(&expanded->items, expanded->count + 1))
            return command_error(command, "out of memory");
        expanded->items[expanded->count] = *arguments;
        if (!*arguments)
            return true;
        if (**arguments != '@')
            expanded->count++;
        else if (!add_file(command, *arguments + 1, expanded))
            return false;
    }
}

void argument_files_destroy(ExpandedArguments *expanded)
{
    for (size_t i = 0; i < expanded->text_count; i++)
        free(expanded->texts[i]);
    free(expanded->texts);
    free(expanded->items);
}
