/* A compile's diagnostics, as the caller sees them. */
#include "api/compile.h"

#include "api/export.h"
#include "diag/catalogue.h"
#include "diag/extent.h"
#include "diag/fix.h"
#include "diag/render.h"

bool glspv_is_warning(const char *name)
{
    return name && catalogue_select(name).scope != SELECTS_NONE;
}

static bool are_warnings(const glspv_warning *warnings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!warnings || !glspv_is_warning(warnings[i].name))
            return false;
    }
    return true;
}

static void wish_strictness(Wish *wishes, glspv_warning warning)
{
    Selection named = catalogue_select(warning.name);
    for (DiagnosticId id = 0; (id = catalogue_next(named, id, warning.enable)) < DIAGNOSTIC_COUNT;
         id++) {
        wishes[id].strictness = warning.enable ? STRICTNESS_ERROR : STRICTNESS_WARNING;
        if (warning.enable)
            wishes[id].presence = PRESENCE_ON;
    }
}

/* One that is an error, by default or by name, is hidden only by name. */
static void hide_plain_warnings(const Diagnostics *diagnostics, Wish *wishes)
{
    for (DiagnosticId id = 0; id < DIAGNOSTIC_COUNT; id++) {
        bool is_error =
            (catalogue_kind(id) == ROW_FORBIDDEN || wishes[id].strictness == STRICTNESS_ERROR) &&
            diag_severity(diagnostics, id) == SEVERITY_ERROR;
        if (catalogue_severity(id) == SEVERITY_WARNING && !is_error)
            wishes[id].presence = PRESENCE_OFF;
    }
}

static void wish_presence(const Diagnostics *diagnostics, Wish *wishes, glspv_warning warning)
{
    Selection named = catalogue_select(warning.name);
    if (named.scope == SELECTS_ALL && !warning.enable) {
        hide_plain_warnings(diagnostics, wishes);
        return;
    }
    for (DiagnosticId id = 0; (id = catalogue_next(named, id, warning.enable)) < DIAGNOSTIC_COUNT;
         id++)
        wishes[id].presence = warning.enable ? PRESENCE_ON : PRESENCE_OFF;
}

/* After each of these the compiler goes on as if the shader were right. */
static void tolerate_errors(Wish *wishes, const glspv_options *options)
{
    static const DiagnosticId tolerated[] = {DIAG_directive_extra_tokens,
                                             DIAG_directive_expression_undefined_name,
                                             DIAG_missing_precision, DIAG_trailing_label};
    Wish wish = {
        options->flags & GLSPV_SUPPRESS_WARNINGS ? PRESENCE_OFF : PRESENCE_DEFAULT,
        options->flags & GLSPV_WARNINGS_AS_ERRORS ? STRICTNESS_ERROR : STRICTNESS_WARNING,
    };
    for (size_t i = 0; i < COUNT_OF(tolerated); i++)
        wishes[tolerated[i]] = wish;
}

const char *report_configure(Diagnostics *diagnostics, const glspv_options *options)
{
    diagnostics->max_errors = options->max_errors;
    diagnostics->warnings_are_errors = options->flags & GLSPV_WARNINGS_AS_ERRORS;
    diagnostics->allows_forbidden = options->flags & GLSPV_ALLOW_INVALID_MODULES;
    diagnostics->omits_advice = options->flags & GLSPV_NO_ADVICE;
    diagnostics->hides_warnings = options->flags & GLSPV_SUPPRESS_WARNINGS;
    if (options->job_name)
        diagnostics->job_name =
            arena_copy_string(diagnostics->arena, options->job_name, strlen(options->job_name));
    if (options->warning_count == 0 && options->warning_error_count == 0 &&
        !(options->flags & (GLSPV_SUPPRESS_WARNINGS | GLSPV_RELAXED_ERRORS)))
        return NULL;
    if (!are_warnings(options->warnings, options->warning_count) ||
        !are_warnings(options->warning_errors, options->warning_error_count))
        return "a warning has a name that this library does not know";
    Wish *wishes = ARENA_ARRAY(diagnostics->arena, Wish, DIAGNOSTIC_COUNT);
    diagnostics->wishes = wishes;
    for (size_t i = 0; i < options->warning_error_count; i++)
        wish_strictness(wishes, options->warning_errors[i]);
    for (size_t i = 0; i < options->warning_count; i++)
        wish_presence(diagnostics, wishes, options->warnings[i]);
    if (options->flags & GLSPV_SUPPRESS_WARNINGS) {
        hide_plain_warnings(diagnostics, wishes);
        wishes[DIAG_extension_used].presence = PRESENCE_DEFAULT;
    }
    if (options->flags & GLSPV_RELAXED_ERRORS)
        tolerate_errors(wishes, options);
    return NULL;
}

static glspv_severity public_severity(Severity severity)
{
    switch (severity) {
    case SEVERITY_NOTE: return GLSPV_SEVERITY_NOTE;
    case SEVERITY_WARNING: return GLSPV_SEVERITY_WARNING;
    default: return GLSPV_SEVERITY_ERROR;
    }
}

/* #line can make a line negative. */
static uint32_t public_line(int32_t line)
{
    return line > 0 ? (uint32_t)line : 0;
}

/* A line that is added ends as the file's first does. */
static const char *with_line_ends_of(Arena *arena, const SourceFile *file, const char *text)
{
    if (!strchr(text, '\n'))
        return text;
    const char *end = file->saved_text + strcspn(file->saved_text, "\r\n");
    const char *line_end = *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    Text converted = {.arena = arena};
    for (; *text; text++) {
        if (*text == '\n')
            text_append(&converted, line_end);
        else
            text_append_char(&converted, *text);
    }
    return text_string(&converted);
}

static glspv_edit public_edit(Compilation *compilation, const Edit *edit)
{
    SourceMap *sources = compilation->sources;
    SourcePlace start = source_resolve(sources, edit->from),
                end = source_resolve(sources, edit->to);
    size_t offset = source_saved_offset(sources, edit->from);
    return (glspv_edit){
        .source = start.file->name,
        .offset = offset,
        .length = source_saved_offset(sources, edit->to) - offset,
        .start_line = start.file_line,
        .start_column = start.column,
        .end_line = end.file_line,
        .end_column = end.column,
        .text = with_line_ends_of(compilation->arena, start.file, edit->text),
    };
}

static const glspv_edit *public_edits(Compilation *compilation, const Edit *edits, size_t count)
{
    glspv_edit *result = count ? ARENA_ARRAY(compilation->arena, glspv_edit, count) : NULL;
    for (size_t i = 0; i < count; i++)
        result[i] = public_edit(compilation, &edits[i]);
    return result;
}

static void add_terse_form(Compilation *compilation, const Diagnostic *diagnostic,
                           glspv_diagnostic *result)
{
    Text message = {.arena = compilation->arena};
    diag_append_terse_message(&message, compilation->diagnostics, diagnostic, compilation->sources);
    result->terse_message = text_string(&message);
    SourcePlace place;
    if (diag_terse_place(diagnostic, compilation->sources, &place)) {
        result->terse_file = place.name;
        result->terse_line = public_line(place.line);
        result->terse_column = place.column;
    }
}

static glspv_diagnostic public_diagnostic(Compilation *compilation, const Diagnostic *diagnostic)
{
    glspv_diagnostic result = {
        .severity = public_severity(diagnostic->severity),
        .name = diag_name(compilation->arena, diagnostic->id),
        .message = diagnostic->message,
        .source = diagnostic->subject,
        .job_name = compilation->diagnostics->job_name,
        .edit_count = diag_edit_count(compilation->sources, diagnostic),
    };
    if (diagnostic->severity != SEVERITY_NOTE)
        add_terse_form(compilation, diagnostic, &result);
    result.edits = public_edits(compilation, diagnostic->edits.items, result.edit_count);
    if (diagnostic->location != NO_LOCATION) {
        SourcePlace place = source_resolve(compilation->sources, diagnostic->location);
        result.file = place.name;
        result.line = public_line(place.line);
        result.column = place.column;
        Extent extent = extent_of_diagnostic(compilation->sources, diagnostic);
        result.start_line = public_line(extent.start_line);
        result.start_column = extent.start_column;
        result.end_line = public_line(extent.end_line);
        result.end_column = extent.end_column;
        if (!source_is_option_text(place.file)) {
            result.source = place.file->name;
            result.source_line = place.file_line;
        }
    }
    return result;
}

void report_publish(Results *results)
{
    Compilation *compilation = &results->compilation;
    uint32_t count = results->diagnostics.list.count;
    results->public_diagnostics = ARENA_ARRAY(compilation->arena, glspv_diagnostic, count);
    for (uint32_t i = 0; i < count; i++)
        results->public_diagnostics[i] =
            public_diagnostic(compilation, &results->diagnostics.list.items[i]);
    results->public_diagnostic_count = count;
}

size_t glspv_diagnostic_count(const glspv_context *context)
{
    return context ? context->results.public_diagnostic_count : 0;
}

const glspv_diagnostic *glspv_get_diagnostic(const glspv_context *context, size_t index)
{
    return index < glspv_diagnostic_count(context) ? &context->results.public_diagnostics[index]
                                                   : NULL;
}

typedef struct Style {
    glspv_format format;
    uint32_t flags;
} Style;

static glspv_status write_diagnostics(glspv_context *context, const void *arguments, Text *out)
{
    const Style *style = arguments;
    const Diagnostics *diagnostics = &context->results.diagnostics;
    SourceMap *sources = context->results.compilation.sources;
    DiagnosticList list = {context->results.public_diagnostics,
                           context->results.public_diagnostic_count};
    switch (style->format) {
    case GLSPV_FORMAT_GLSLANG:
        diag_render_terse(out, diagnostics, sources,
                          style->flags & GLSPV_FORMAT_COLUMNS ? TERSE_GLSLANG_COLUMNS
                                                              : TERSE_GLSLANG);
        break;
    case GLSPV_FORMAT_GLSLC: diag_render_terse(out, diagnostics, sources, TERSE_GLSLC); break;
    case GLSPV_FORMAT_JSON: export_json(out, list); break;
    case GLSPV_FORMAT_SARIF: export_sarif(out, list); break;
    default: diag_render_rich(out, diagnostics, sources, style->flags & GLSPV_FORMAT_COLOR); break;
    }
    return GLSPV_OK;
}

const char *glspv_format_diagnostics(glspv_context *context, glspv_format format, uint32_t flags)
{
    const char *text = NULL;
    glspv_status status =
        context_write(context, TEXT_DIAGNOSTICS, write_diagnostics, &(Style){format, flags}, &text);
    return status == GLSPV_OUT_OF_MEMORY ? "error: out of memory while formatting the diagnostics\n"
                                         : text;
}

typedef struct Export {
    glspv_format format;
    const void *diagnostics;
    size_t count, size;
} Export;

static bool is_complete(const glspv_diagnostic *diagnostic)
{
    for (size_t i = 0; i < diagnostic->edit_count; i++) {
        if (!diagnostic->edits || !diagnostic->edits[i].source || !diagnostic->edits[i].text)
            return false;
    }
    return diagnostic->name && diagnostic->message;
}

static glspv_status write_document(glspv_context *context, const void *arguments, Text *out)
{
    (void)context;
    const Export *export = arguments;
    if ((export->format != GLSPV_FORMAT_JSON && export->format != GLSPV_FORMAT_SARIF) ||
        (export->count && !export->diagnostics))
        return GLSPV_INVALID_ARGUMENT;
    glspv_diagnostic *items = ARENA_ARRAY(out->arena, glspv_diagnostic, export->count);
    for (size_t i = 0; i < export->count; i++) {
        memcpy(&items[i], (const char *)export->diagnostics + i * export->size,
               export->size < sizeof *items ? export->size : sizeof *items);
        if (!is_complete(&items[i]))
            return GLSPV_INVALID_ARGUMENT;
    }
    DiagnosticList list = {items, export->count};
    if (export->format == GLSPV_FORMAT_JSON)
        export_json(out, list);
    else
        export_sarif(out, list);
    return GLSPV_OK;
}

glspv_status glspv_export_diagnostics(glspv_context *context, glspv_format format,
                                      const glspv_diagnostic *diagnostics, size_t count,
                                      size_t size, const char **text)
{
    return context_write(context, TEXT_DIAGNOSTICS, write_document,
                         &(Export){format, diagnostics, count, size}, text);
}
