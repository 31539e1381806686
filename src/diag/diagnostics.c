#include "diag/diagnostics.h"

#include "base/text.h"
#include "diag/catalogue.h"

void diag_report(Diagnostics *diagnostics, Location location, int id, ...)
{
    va_list arguments;
    va_start(arguments, id);
    diag_report_list(diagnostics, location, (DiagnosticId)id, arguments);
    va_end(arguments);
}

void diag_report_list(Diagnostics *diagnostics, Location location, DiagnosticId id,
                      va_list arguments)
{
    Severity severity = catalogue_severity(id);
    if (severity != SEVERITY_NOTE)
        diagnostics->last_was_dropped =
            diagnostics->stopped || (diagnostics->wishes && diagnostics->wishes[id] == WISH_OFF);
    if (diagnostics->last_was_dropped)
        return;
    if (diagnostics->wishes && diagnostics->wishes[id] == WISH_ONLY_WARN)
        severity = SEVERITY_WARNING;
    if (severity == SEVERITY_WARNING && diagnostics->warnings_are_errors)
        severity = SEVERITY_ERROR;

    Text message = {.arena = diagnostics->arena};
    text_format_list(&message, catalogue_format(id), arguments);
    Diagnostic diagnostic = {
        .id = id, .severity = severity, .location = location, .message = text_string(&message)};
    VECTOR_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
    if (severity == SEVERITY_ERROR && ++diagnostics->error_count == diagnostics->max_errors)
        diag_stop(diagnostics);
}

void diag_underline(Diagnostics *diagnostics, Range range)
{
    if (diagnostics->list.count && !diagnostics->last_was_dropped)
        VECTOR_LAST(&diagnostics->list).range = range;
}

void diag_stop(Diagnostics *diagnostics)
{
    diagnostics->stopped = true;
}

void diag_suggest(Diagnostics *diagnostics, const char *nearest)
{
    if (nearest)
        diag_report(diagnostics, NO_LOCATION, DIAG_did_you_mean, nearest);
}
