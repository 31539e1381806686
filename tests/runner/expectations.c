#include "runner/expectations.h"

#include <stdlib.h>

const char *severity_word(glspv_severity severity)
{
    switch (severity) {
    case GLSPV_SEVERITY_NOTE: return "note";
    case GLSPV_SEVERITY_WARNING: return "warning";
    default: return "error";
    }
}

void expectations_fail(Expectations *expectations, uint32_t line, const char *format, ...)
{
    Text *failures = &expectations->failures;
    text_append(failures, expectations->file);
    if (line)
        text_format(failures, ":%u", (unsigned)line);
    text_append(failures, ": ");
    va_list arguments;
    va_start(arguments, format);
    text_format_list(failures, format, arguments);
    va_end(arguments);
    text_append_char(failures, '\n');
}

static bool skip(const char **cursor, const char *prefix)
{
    size_t length = strlen(prefix);
    bool is_there = strncmp(*cursor, prefix, length) == 0;
    if (is_there)
        *cursor += length;
    return is_there;
}

/* NULL at the end of the line, or at another comment. */
static char *next_word(Arena *arena, const char **cursor, const char *separators)
{
    const char *start = *cursor + strspn(*cursor, separators);
    size_t length = strncmp(start, "//", 2) == 0 ? 0 : strcspn(start, separators);
    *cursor = start + length;
    return length ? arena_copy_string(arena, start, length) : NULL;
}

static void read_flags(Arena *arena, Expectations *expectations, const char *cursor)
{
    expectations->has_flags = true;
    for (char *flag; (flag = next_word(arena, &cursor, " \t"));) {
        if (strcmp(flag, "none") != 0)
            VECTOR_PUSH(arena, &expectations->flags, flag);
    }
}

/* `cursor` is after the severity. */
static void read_diagnostics(Arena *arena, Expectations *expectations, const char *cursor,
                             ExpectedDiagnostic expected)
{
    uint32_t line = expected.line;
    if (skip(&cursor, "@none")) {
        expected.has_place = false;
    } else if (skip(&cursor, "@")) {
        char *end = NULL;
        expected.line = (uint32_t)strtoul(cursor, &end, 10);
        cursor = end;
    }
    uint32_t count_before = expectations->diagnostics.count;
    if (skip(&cursor, ":")) {
        while ((expected.name = next_word(arena, &cursor, ", \t")))
            VECTOR_PUSH(arena, &expectations->diagnostics, expected);
    }
    if (expectations->diagnostics.count == count_before)
        expectations_fail(expectations, line, "the expectation names no diagnostic");
}

static void read_check(Arena *arena, Expectations *expectations, Check check)
{
    if (!check.pattern[strspn(check.pattern, " \t")])
        expectations_fail(expectations, check.line, "the check is empty");
    VECTOR_PUSH(arena, &expectations->checks, check);
}

static void read_comment(Arena *arena, Expectations *expectations, const char *cursor,
                         uint32_t line)
{
    for (glspv_severity severity = 0; severity <= GLSPV_SEVERITY_ERROR; severity++) {
        const char *rest = cursor;
        if (skip(&rest, severity_word(severity)) && (*rest == ':' || *rest == '@'))
            read_diagnostics(arena, expectations, rest,
                             (ExpectedDiagnostic){severity, .has_place = true, .line = line});
    }
    if (skip(&cursor, "flags:"))
        read_flags(arena, expectations, cursor);
    else if (skip(&cursor, "check:"))
        read_check(arena, expectations, (Check){cursor, false, line});
    else if (skip(&cursor, "check-not:"))
        read_check(arena, expectations, (Check){cursor, true, line});
}

Expectations expectations_read(Arena *arena, const char *file, const char *text, size_t length)
{
    Expectations expectations = {.file = file, .failures = {.arena = arena}};
    char *copy = arena_copy_string(arena, text, length);
    for (size_t i = 0; i < length; i++) {
        if (!copy[i])
            copy[i] = ' ';
    }
    for (uint32_t line = 1; *copy; line++) {
        char *end = copy + strcspn(copy, "\r\n");
        char *next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        for (const char *comment = copy; (comment = strstr(comment, "// "));) {
            comment += strlen("// ");
            read_comment(arena, &expectations, comment, line);
        }
        copy = next;
    }
    if (!expectations.has_flags)
        read_flags(arena, &expectations, "-V");
    return expectations;
}
