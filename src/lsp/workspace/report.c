/* Places each diagnostic in its file, joins its notes to it, and marks the way to a faulty header.
 */
#include "lsp/workspace/report.h"

#include "lsp/protocol/allocation.h"
#include "lsp/protocol/values.h"
#include "lsp/workspace/clues.h"
#include "lsp/workspace/fix_title.h"

#include <string.h>

enum { LSP_ERROR = 1, LSP_WARNING = 2, LSP_INFORMATION = 3, TAG_UNNECESSARY = 1 };
enum { MAX_RELATED = 20 };

typedef struct Place {
    File *file; /* NULL if it has none */
    uint32_t start, end;
} Place;

typedef struct Reporter {
    const Project *project;
    const Shader *shader;
    File *focus;
    Report report;
    json_t *marks; /* by a header's name, the diagnostic at its #include; null without one */
} Reporter;

static Place whole_line(File *file, uint32_t line)
{
    return (Place){file, lines_offset(&file->lines, (Position){line, 0}, ENCODING_UTF8),
                   lines_offset(&file->lines, (Position){line, UINT32_MAX}, ENCODING_UTF8)};
}

static json_t *range_of(const Project *project, Place place)
{
    return range_value(&place.file->lines, place.start, place.end, project->encoding);
}

static json_t *make_diagnostic(const Project *project, Place place, glspv_severity severity,
                               const char *code, const char *message)
{
    int level = severity == GLSPV_SEVERITY_ERROR     ? LSP_ERROR
                : severity == GLSPV_SEVERITY_WARNING ? LSP_WARNING
                                                     : LSP_INFORMATION;
    return json_pack("{sosissssso}", "range", range_of(project, place), "severity", level, "code",
                     code, "source", "glspv", "message", string_value(message));
}

json_t *report_mistake(const Project *project, const Mistake *mistake)
{
    return make_diagnostic(project, whole_line(mistake->file, mistake->line), mistake->severity,
                           "settings", mistake->message);
}

/* Returns the diagnostic, which the report takes over. */
static json_t *add_to_report(Reporter *reporter, const File *file, json_t *diagnostic)
{
    if (!reporter->report.diagnostics)
        reporter->report.diagnostics = json_object();
    json_t *uri = project_uri(reporter->project, file->name);
    json_t *list = json_object_get(reporter->report.diagnostics, json_string_value(uri));
    if (!list) {
        list = json_array();
        json_object_set_new(reporter->report.diagnostics, json_string_value(uri), list);
    }
    json_array_append_new(list, diagnostic);
    json_decref(uri);
    return diagnostic;
}

static void add_own(Reporter *reporter, uint32_t line, glspv_severity severity, const char *code,
                    const char *message)
{
    Place place = whole_line(reporter->focus, line);
    add_to_report(reporter, place.file,
                  make_diagnostic(reporter->project, place, severity, code, message));
}

/* The range's lines are as #line leaves them, so they count from the line of the place itself. */
static Place place_of(const Reporter *reporter, const glspv_diagnostic *diagnostic)
{
    File *file = diagnostic->source && diagnostic->source_line
                     ? files_find(&reporter->project->files, diagnostic->source)
                     : NULL;
    if (!file)
        return (Place){0};
    uint32_t line = diagnostic->source_line, first = line, last = line;
    if (diagnostic->start_line < diagnostic->line &&
        diagnostic->line - diagnostic->start_line < line)
        first -= diagnostic->line - diagnostic->start_line;
    if (diagnostic->end_line > diagnostic->line)
        last += diagnostic->end_line - diagnostic->line;
    uint32_t start = lines_offset_of_column(&file->lines, first, diagnostic->start_column);
    uint32_t end = lines_offset_of_column(&file->lines, last, diagnostic->end_column);
    return (Place){file, start, end > start ? end : start};
}

static void add_note(const Reporter *reporter, json_t *diagnostic, Place place, const char *message)
{
    const Project *project = reporter->project;
    if (!place.file || !project->shows_related) {
        json_t *note = string_value(message);
        json_object_set_new(diagnostic, "message",
                            json_pack("s++", string_at(diagnostic, "message"),
                                      "\nnote: ", json_string_value(note)));
        json_decref(note);
        return;
    }
    json_t *related = json_object_get(diagnostic, "relatedInformation");
    if (!related) {
        related = json_array();
        json_object_set_new(diagnostic, "relatedInformation", related);
    }
    if (json_array_size(related) < MAX_RELATED)
        json_array_append_new(related, json_pack("{s{soso}so}", "location", "uri",
                                                 project_uri(project, place.file->name), "range",
                                                 range_of(project, place), "message",
                                                 string_value(message)));
}

/* Headers */

static bool is_in_focus(const Reporter *reporter, const File *file)
{
    while (file && file != reporter->focus) {
        const Inclusion *inclusion = shader_inclusion(reporter->shader, file);
        file = inclusion ? inclusion->includer : NULL;
    }
    return file != NULL;
}

/* A file that the preamble includes has no directive, and is put down to the first line. */
static Place place_of_directive(const Inclusion *inclusion)
{
    const char *start = inclusion->includer->lines.bytes, *next = start;
    for (IncludeLine line; clue_of_include(&next, &line);) {
        if (line.length == strlen(inclusion->written) &&
            memcmp(line.path, inclusion->written, line.length) == 0)
            return (Place){inclusion->includer, (uint32_t)(line.path - start) - 1,
                           (uint32_t)(next - start) + 1};
    }
    return whole_line(inclusion->includer, 0);
}

/* Each #include on the way gets one diagnostic, which names the first error and leads to all. */
static void mark_includes(Reporter *reporter, Place place, const char *message)
{
    for (const File *file = place.file; file != reporter->focus;) {
        const Inclusion *inclusion = shader_inclusion(reporter->shader, file);
        json_t *mark = json_object_get(reporter->marks, file->name);
        if (!mark) {
            TextBuffer text = {0};
            buffer_format(
                &text, "in %s:%u: %s", platform_base_name(place.file->name),
                (unsigned)lines_position(&place.file->lines, place.start, ENCODING_UTF8).line + 1,
                message);
            mark = add_to_report(reporter, inclusion->includer,
                                 make_diagnostic(reporter->project, place_of_directive(inclusion),
                                                 GLSPV_SEVERITY_ERROR, "error-in-include",
                                                 buffer_text(&text)));
            json_object_set_nocheck(reporter->marks, file->name, mark);
            buffer_destroy(&text);
        }
        if (reporter->project->shows_related)
            add_note(reporter, mark, place, message);
        file = inclusion->includer;
    }
}

/* Fixes */

static void add_fix(Reporter *reporter, const glspv_diagnostic *source, const File *owner,
                    json_t *diagnostic)
{
    const Project *project = reporter->project;
    File *file = source->edit_count ? files_find(&project->files, source->edits[0].source) : NULL;
    if (!file)
        return;
    TextBuffer title = {0};
    json_t *edits = json_array();
    for (size_t i = 0; i < source->edit_count; i++) {
        const glspv_edit *edit = &source->edits[i];
        Place place = {file, (uint32_t)edit->offset, (uint32_t)(edit->offset + edit->length)};
        json_array_append_new(edits, json_pack("{soso}", "range", range_of(project, place),
                                               "newText", string_value(edit->text)));
    }
    fix_title_write(&title, source, file->lines.bytes);
    if (file != owner)
        buffer_format(&title, " in %s", platform_base_name(file->name));
    json_t *uri = project_uri(project, file->name);
    if (!reporter->report.fixes)
        reporter->report.fixes = json_array();
    json_array_append_new(reporter->report.fixes,
                          json_pack("{sosOsos{so}}", "uri", project_uri(project, owner->name),
                                    "diagnostic", diagnostic, "title",
                                    string_value(buffer_text(&title)), "changes",
                                    json_string_value(uri), edits));
    json_decref(uri);
    buffer_destroy(&title);
}

/* The whole */

static bool marks_needless_code(const char *name)
{
    return strcmp(name, "unused-variable") == 0 || strcmp(name, "unused-function") == 0 ||
           strcmp(name, "unreachable-code") == 0;
}

/* NULL if it is left out. */
static json_t *add_diagnostic(Reporter *reporter, const glspv_diagnostic *source, Place *place)
{
    *place = place_of(reporter, source);
    if (!place->file)
        *place = whole_line(reporter->shader->file, 0);
    if (shader_excuses(reporter->shader, source) || !is_in_focus(reporter, place->file))
        return NULL;
    json_t *diagnostic =
        make_diagnostic(reporter->project, *place, source->severity, source->name, source->message);
    if (marks_needless_code(source->name))
        json_object_set_new(diagnostic, "tags", json_pack("[i]", TAG_UNNECESSARY));
    add_to_report(reporter, place->file, diagnostic);
    if (source->severity == GLSPV_SEVERITY_ERROR)
        mark_includes(reporter, *place, source->message);
    return diagnostic;
}

static void add_diagnostics(Reporter *reporter, const glspv_context *context)
{
    size_t count = 0, error_count = 0, index = 0;
    json_t *last = NULL;
    Place place = {0};
    for (; index < glspv_diagnostic_count(context); index++) {
        const glspv_diagnostic *source = glspv_get_diagnostic(context, index);
        if (source->severity != GLSPV_SEVERITY_NOTE) {
            error_count += source->severity == GLSPV_SEVERITY_ERROR;
            /* Errors go before warnings, however many of those there are. */
            bool has_room = (source->severity == GLSPV_SEVERITY_ERROR ? error_count : count + 1) <=
                            MAX_REPORTED;
            last = has_room ? add_diagnostic(reporter, source, &place) : NULL;
            count += last || !has_room;
        } else if (last) {
            add_note(reporter, last, place_of(reporter, source), source->message);
        }
        if (last)
            add_fix(reporter, source, place.file, last);
    }
    uint32_t limit = reporter->shader->options.max_errors;
    if (count > MAX_REPORTED || (limit > 0 && error_count >= limit))
        add_own(reporter, 0, GLSPV_SEVERITY_NOTE, "diagnostic-limit",
                "there are more diagnostics than the limit, and the rest are not shown");
}

Report report_compile(const Project *project, const Shader *shader, Outcome outcome, File *focus)
{
    Reporter reporter = {.project = project, .shader = shader, .focus = focus};
    if (shader->fault)
        add_own(&reporter, 0, GLSPV_SEVERITY_ERROR, "settings", shader->fault);
    if (shader->stage_fault && focus == shader->file)
        add_own(&reporter, shader->stage_line - 1, GLSPV_SEVERITY_ERROR, "stage-pragma",
                shader->stage_fault);
    if (outcome.status == GLSPV_OUT_OF_MEMORY)
        add_own(&reporter, 0, GLSPV_SEVERITY_ERROR, "memory-limit",
                "compiling this exceeds the language server's limit of 1 GiB of memory");
    if (glspv_diagnostic_count(outcome.context) > 0) {
        reporter.marks = json_object();
        add_diagnostics(&reporter, outcome.context);
        json_decref(reporter.marks);
    }
    return reporter.report;
}

void report_release(Report *report)
{
    json_decref(report->diagnostics);
    json_decref(report->fixes);
    *report = (Report){0};
}
