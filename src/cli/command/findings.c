/* Gathers the messages of a JSON or SARIF document. */
#include "cli/command/findings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool format_named(const char *name, glspv_format *format)
{
    static const char names[][8] = {
        [GLSPV_FORMAT_RICH] = "rich",   [GLSPV_FORMAT_GLSLANG] = "glslang",
        [GLSPV_FORMAT_GLSLC] = "glslc", [GLSPV_FORMAT_JSON] = "json",
        [GLSPV_FORMAT_SARIF] = "sarif",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            *format = (glspv_format)i;
            return true;
        }
    }
    return false;
}

/* What follows the flag, in either case; NULL if the argument starts otherwise. */
static const char *after_format_flag(const char *argument)
{
    for (const char *flag = "--diagnostics-format"; *flag; flag++) {
        if (tolower((unsigned char)*argument++) != *flag)
            return NULL;
    }
    return argument;
}

void findings_foresee_format(Findings *findings, char *const *arguments)
{
    for (; *arguments && !findings->is_format_fixed; arguments++) {
        const char *rest = after_format_flag(*arguments);
        if (rest && *rest == '=')
            format_named(rest + 1, &findings->format);
        else if (rest && !*rest && arguments[1])
            format_named(arguments[1], &findings->format);
    }
}

static const char *keep(Findings *findings, const char *text)
{
    StringArray *strings = &findings->strings;
    if (text)
        strings_add(strings, text);
    return text && !strings->is_out_of_memory ? strings->items[strings->count - 1] : NULL;
}

static const glspv_edit *keep_edits(Findings *findings, const glspv_edit *edits, size_t count)
{
    glspv_edit *copies = count ? calloc(count, sizeof *copies) : NULL;
    findings->strings.is_out_of_memory |= count && !copies;
    for (size_t i = 0; copies && i < count; i++) {
        copies[i] = edits[i];
        copies[i].source = keep(findings, edits[i].source);
        copies[i].text = keep(findings, edits[i].text);
    }
    return copies;
}

void findings_add(Findings *findings, glspv_diagnostic diagnostic)
{
    if (findings->count == findings->capacity) {
        size_t capacity = 2 * findings->capacity + 1;
        glspv_diagnostic *items = realloc(findings->items, capacity * sizeof *items);
        findings->strings.is_out_of_memory |= !items;
        if (!items)
            return;
        findings->items = items;
        findings->capacity = capacity;
    }
    diagnostic.name = keep(findings, diagnostic.name);
    diagnostic.message = keep(findings, diagnostic.message);
    diagnostic.file = keep(findings, diagnostic.file);
    diagnostic.source = keep(findings, diagnostic.source);
    diagnostic.job_name =
        keep(findings, diagnostic.job_name ? diagnostic.job_name : findings->job_name);
    diagnostic.edits = keep_edits(findings, diagnostic.edits, diagnostic.edit_count);
    diagnostic.edit_count = diagnostic.edits ? diagnostic.edit_count : 0;
    findings->items[findings->count++] = diagnostic;
}

bool findings_print(const Findings *findings, const Stream *stream)
{
    glspv_context *context = glspv_context_create(NULL);
    const char *text = NULL;
    bool is_made =
        !findings->strings.is_out_of_memory &&
        glspv_export_diagnostics(context, findings->format, findings->items, findings->count,
                                 sizeof *findings->items, &text) == GLSPV_OK;
    stream_print(stream, is_made ? text : "error: out of memory for the diagnostics\n");
    glspv_context_destroy(context);
    return is_made;
}

void findings_clear(Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        free((void *)findings->items[i].edits);
    free(findings->items);
    strings_destroy(&findings->strings);
    *findings =
        (Findings){.format = findings->format, .is_format_fixed = findings->is_format_fixed};
}
