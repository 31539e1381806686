/* Records diagnostics, with the severity that options and pragmas give them. */
#include "diag/diagnostics.h"

#include "base/text.h"
#include "diag/catalogue.h"
#include "diag/regions.h"

void diag_report(Diagnostics *diagnostics, Location location, int id, ...)
{
    va_list arguments;
    va_start(arguments, id);
    diag_report_list(diagnostics, location, (DiagnosticId)id, arguments);
    va_end(arguments);
}

Severity diag_severity(const Diagnostics *diagnostics, DiagnosticId id)
{
    if (diagnostics->wishes && diagnostics->wishes[id].strictness != STRICTNESS_DEFAULT)
        return diagnostics->wishes[id].strictness == STRICTNESS_ERROR ? SEVERITY_ERROR
                                                                      : SEVERITY_WARNING;
    if (catalogue_kind(id) == ROW_FORBIDDEN)
        return diagnostics->allows_forbidden ? SEVERITY_WARNING : SEVERITY_ERROR;
    /* glslang is silent on this, and a build that it passes under -Werror must pass. */
    if (id == DIAG_descriptor_types_differ && diagnostics->allows_forbidden)
        return SEVERITY_WARNING;
    Severity severity = catalogue_severity(id);
    return severity == SEVERITY_WARNING && diagnostics->warnings_are_errors ? SEVERITY_ERROR
                                                                            : severity;
}

static bool is_on(const Diagnostics *diagnostics, DiagnosticId id)
{
    if (diagnostics->wishes && diagnostics->wishes[id].presence != PRESENCE_DEFAULT)
        return diagnostics->wishes[id].presence == PRESENCE_ON;
    RowKind kind = catalogue_kind(id);
    return kind == ROW_ADVICE ? !diagnostics->omits_advice : kind != ROW_LINT && kind != ROW_OPT_IN;
}

bool diag_is_wanted(const Diagnostics *diagnostics, DiagnosticId id)
{
    return is_on(diagnostics, id) ||
           (diagnostics->regions && regions_turn_on(diagnostics->regions, id));
}

void diag_report_list(Diagnostics *diagnostics, Location location, DiagnosticId id,
                      va_list arguments)
{
    Severity severity = diag_severity(diagnostics, id);
    bool is_given = is_on(diagnostics, id);
    Treatment treatment = regions_treatment(diagnostics->regions, location, id);
    if (treatment != TREAT_AS_OPTIONS_SAY) {
        severity = treatment == TREAT_AS_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING;
        is_given = treatment == TREAT_AS_ERROR ||
                   (treatment == TREAT_AS_WARNING && !diagnostics->hides_warnings);
    }
    if (severity != SEVERITY_NOTE)
        diagnostics->last_was_dropped = diagnostics->stopped || !is_given;
    if (diagnostics->last_was_dropped)
        return;

    Text message = {.arena = diagnostics->arena};
    text_format_list(&message, catalogue_format(id), arguments);
    Diagnostic diagnostic = {.id = id,
                             .severity = severity,
                             .location = location,
                             .message = text_string(&message),
                             .subject = diagnostics->subject,
                             .cursor = diagnostics->cursor ? *diagnostics->cursor : NO_LOCATION};
    VECTOR_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
    if (severity == SEVERITY_ERROR && ++diagnostics->error_count == diagnostics->max_errors)
        diag_stop(diagnostics);
}

void diag_underline(Diagnostics *diagnostics, Range range)
{
    if (diagnostics->list.count && !diagnostics->last_was_dropped)
        VECTOR_LAST(&diagnostics->list).range = range;
}

Diagnostic *diag_latest(Diagnostics *diagnostics)
{
    for (uint32_t i = diagnostics->list.count; i-- > 0;) {
        if (diagnostics->list.items[i].severity != SEVERITY_NOTE)
            return &diagnostics->list.items[i];
    }
    return NULL;
}

void diag_notice_at(Diagnostics *diagnostics, Location noticed)
{
    if (!diagnostics->last_was_dropped)
        diag_latest(diagnostics)->noticed = noticed;
}

void diag_retract(Diagnostics *diagnostics)
{
    const Diagnostic *latest = diag_latest(diagnostics);
    diagnostics->error_count -= latest->severity == SEVERITY_ERROR;
    diagnostics->list.count = (uint32_t)(latest - diagnostics->list.items);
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
