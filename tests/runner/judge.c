#include "runner/judge.h"

static bool mark_as_reported(Expectations *expectations, const glspv_diagnostic *diagnostic)
{
    for (uint32_t i = 0; i < expectations->diagnostics.count; i++) {
        ExpectedDiagnostic *expected = &expectations->diagnostics.items[i];
        bool is_in_place = expected->has_place
                               ? diagnostic->file && diagnostic->line == expected->line
                               : !diagnostic->file;
        if (!expected->was_reported && is_in_place && expected->severity == diagnostic->severity &&
            strcmp(expected->name, diagnostic->name) == 0) {
            expected->was_reported = true;
            return true;
        }
    }
    return false;
}

void judge_diagnostics(Expectations *expectations, const glspv_context *context)
{
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (!mark_as_reported(expectations, diagnostic) &&
            diagnostic->severity != GLSPV_SEVERITY_NOTE)
            expectations_fail(expectations, diagnostic->line, "unexpected %s %s: %s",
                              severity_word(diagnostic->severity), diagnostic->name,
                              diagnostic->message);
    }
    for (uint32_t i = 0; i < expectations->diagnostics.count; i++) {
        const ExpectedDiagnostic *expected = &expectations->diagnostics.items[i];
        if (!expected->was_reported)
            expectations_fail(expectations, expected->has_place ? expected->line : 0,
                              "expected %s %s, which was not reported",
                              severity_word(expected->severity), expected->name);
    }
}

/* Makes each run of blanks one blank, and drops those at either end of a line. */
static const char *fold_blanks(Arena *arena, const char *string)
{
    Text text = {.arena = arena};
    while (*string) {
        size_t blanks = strspn(string, " \t");
        string += blanks;
        if (blanks && *string && *string != '\n' && text.length &&
            text.bytes[text.length - 1] != '\n')
            text_append_char(&text, ' ');
        if (*string)
            text_append_char(&text, *string++);
    }
    return text_string(&text);
}

/* The end of the first match within the line that starts at `text`, or NULL. */
static const char *match_in_line(const char *text, const char *pattern)
{
    while (*pattern) {
        size_t length = strcspn(pattern, "*");
        for (; strncmp(text, pattern, length) != 0; text++) {
            if (!*text || *text == '\n')
                return NULL;
        }
        text += length;
        pattern += length + (pattern[length] == '*');
    }
    return text;
}

/* With -g or -gVS, the listing holds the test's own source, where each check would match itself. */
static bool is_expectation(const char *line)
{
    return strncmp(line, "// check", strlen("// check")) == 0;
}

static const char *match(const char *text, const char *pattern)
{
    for (;;) {
        const char *line_end = text + strcspn(text, "\n");
        const char *end = is_expectation(text) ? NULL : match_in_line(text, pattern);
        if (end || !*line_end)
            return end;
        text = line_end + 1;
    }
}

bool judge_listing(Arena *arena, Expectations *expectations, const char *listing)
{
    size_t failures_before = expectations->failures.length;
    const char *start = fold_blanks(arena, listing);
    const char *rest = start;
    for (uint32_t i = 0; i < expectations->checks.count; i++) {
        const Check *check = &expectations->checks.items[i];
        const char *pattern = fold_blanks(arena, check->pattern);
        const char *end = match(check->is_negated ? start : rest, pattern);
        if (!*start)
            expectations_fail(expectations, check->line, "there is no module to check");
        else if (check->is_negated && end)
            expectations_fail(expectations, check->line, "the listing holds '%s'", pattern);
        else if (!check->is_negated && !end)
            expectations_fail(expectations, check->line, "the listing lacks '%s'%s", pattern,
                              match(start, pattern) ? " after the previous check's match" : "");
        else if (end)
            rest = end;
    }
    return expectations->failures.length == failures_before;
}
