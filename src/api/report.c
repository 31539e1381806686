#include "api/report.h"

#include "diag/render.h"

void report_suppress_warnings(Diagnostics *diagnostics)
{
    uint32_t kept = 0;
    bool keeping = true;
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (diagnostic->severity != SEVERITY_NOTE)
            keeping =
                diagnostic->severity == SEVERITY_ERROR || diagnostic->id == DIAG_extension_used;
        if (keeping)
            diagnostics->list.items[kept++] = *diagnostic;
    }
    diagnostics->list.count = kept;
}

static glspv_severity public_severity(Severity severity)
{
    switch (severity) {
    case SEVERITY_NOTE: return GLSPV_SEVERITY_NOTE;
    case SEVERITY_WARNING: return GLSPV_SEVERITY_WARNING;
    default: return GLSPV_SEVERITY_ERROR;
    }
}

static glspv_diagnostic public_diagnostic(Compilation *compilation, const Diagnostic *diagnostic)
{
    glspv_diagnostic result = {
        .severity = public_severity(diagnostic->severity),
        .name = diag_name(compilation->arena, diagnostic->id),
        .message = diagnostic->message,
    };
    if (diagnostic->location != NO_LOCATION) {
        SourcePlace place = source_resolve(compilation->sources, diagnostic->location);
        result.file = place.name;
        result.line = place.line > 0 ? (uint32_t)place.line : 0;
        result.column = place.column;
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
}

size_t glspv_diagnostic_count(const glspv_context *context)
{
    return context ? context->results.diagnostics.list.count : 0;
}

const glspv_diagnostic *glspv_get_diagnostic(const glspv_context *context, size_t index)
{
    return index < glspv_diagnostic_count(context) ? &context->results.public_diagnostics[index]
                                                   : NULL;
}

const char *glspv_format_diagnostics(glspv_context *context, glspv_format format, uint32_t flags)
{
    if (glspv_diagnostic_count(context) == 0)
        return "";
    arena_reset(&context->report_arena);
    if (setjmp(context->out_of_memory))
        return "error: out of memory while formatting the diagnostics\n";
    const Compilation *compilation = &context->results.compilation;
    Text text = {.arena = &context->report_arena};
    if (format == GLSPV_FORMAT_GLSLANG)
        diag_render_glslang(&text, compilation->diagnostics, compilation->sources);
    else
        diag_render_rich(&text, compilation->diagnostics, compilation->sources,
                         (flags & GLSPV_FORMAT_COLOR) != 0);
    return text_string(&text);
}
