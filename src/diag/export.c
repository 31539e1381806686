#include "diag/export.h"

#include "base/json.h"
#include "diag/extent.h"
#include "diag/render.h"

static const char *severity_word(Severity severity)
{
    return severity == SEVERITY_ERROR ? "error" : severity == SEVERITY_WARNING ? "warning" : "note";
}

/* How many notes follow the diagnostic at `index`. */
static uint32_t note_count(const Diagnostics *diagnostics, uint32_t index)
{
    uint32_t end = index + 1;
    while (end < diagnostics->list.count && diagnostics->list.items[end].severity == SEVERITY_NOTE)
        end++;
    return end - index - 1;
}

/* Leaves the object open. */
static void begin_json_object(Text *out, const Diagnostic *diagnostic, SourceMap *sources)
{
    text_format(out, "{\"severity\":\"%s\",\"name\":\"%s\",\"message\":",
                severity_word(diagnostic->severity), diag_name(out->arena, diagnostic->id));
    json_append_string(out, diagnostic->message);
    if (diagnostic->location == NO_LOCATION)
        return;
    SourcePlace place = source_resolve(sources, diagnostic->location);
    text_append(out, ",\"file\":");
    json_append_string(out, place.name);
    text_format(out, ",\"line\":%d,\"column\":%u", (int)place.line, place.column);
    Extent extent = extent_of_diagnostic(sources, diagnostic);
    text_format(out, ",\"start_line\":%d,\"start_column\":%u,\"end_line\":%d,\"end_column\":%u",
                (int)extent.start_line, extent.start_column, (int)extent.end_line,
                extent.end_column);
}

void diag_export_json(Text *out, const Diagnostics *diagnostics, SourceMap *sources)
{
    text_append_char(out, '[');
    for (uint32_t i = 0; i < diagnostics->list.count; i += 1 + note_count(diagnostics, i)) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        text_append(out, i ? "," : "");
        begin_json_object(out, diagnostic, sources);
        if (diagnostics->job_name) {
            text_append(out, ",\"job\":");
            json_append_string(out, diagnostics->job_name);
        }
        text_append(out, ",\"notes\":[");
        for (uint32_t note = 1; note <= note_count(diagnostics, i); note++) {
            text_append(out, note > 1 ? "," : "");
            begin_json_object(out, diagnostic + note, sources);
            text_append_char(out, '}');
        }
        text_append(out, "]}");
    }
    text_append(out, "]\n");
}

static void append_uri(Text *out, const char *path)
{
    static const char unreserved[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    text_append(out, path[0] == '/' ? "\"file://" : "\"");
    for (; *path; path++) {
        if (strchr(unreserved, *path))
            text_append_char(out, *path);
        else
            text_format(out, "%%%02X", (unsigned char)*path);
    }
    text_append_char(out, '"');
}

static void append_sarif_place(Text *out, const Diagnostic *diagnostic, SourceMap *sources)
{
    text_append(out, "\"physicalLocation\":{\"artifactLocation\":{\"uri\":");
    append_uri(out, source_resolve(sources, diagnostic->location).name);
    text_append_char(out, '}');
    /* #line can give numbers that SARIF does not allow. */
    Extent extent = extent_of_diagnostic(sources, diagnostic);
    if (extent.start_line > 0 && extent.end_line >= extent.start_line)
        text_format(
            out,
            ",\"region\":{\"startLine\":%d,\"startColumn\":%u,\"endLine\":%d,\"endColumn\":%u}",
            (int)extent.start_line, extent.start_column, (int)extent.end_line, extent.end_column);
    text_append_char(out, '}');
}

static void append_sarif_message(Text *out, const Diagnostic *diagnostic)
{
    text_append(out, "\"message\":{\"text\":");
    json_append_string(out, diagnostic->message);
    text_append_char(out, '}');
}

/* Leaves the object open. */
static void begin_sarif_result(Text *out, const Diagnostic *diagnostic, uint32_t notes,
                               SourceMap *sources)
{
    text_format(out, "{\"ruleId\":\"%s\",\"level\":\"%s\",", diag_name(out->arena, diagnostic->id),
                severity_word(diagnostic->severity));
    append_sarif_message(out, diagnostic);
    if (diagnostic->location != NO_LOCATION) {
        text_append(out, ",\"locations\":[{");
        append_sarif_place(out, diagnostic, sources);
        text_append(out, "}]");
    }
    text_append(out, ",\"relatedLocations\":[");
    for (uint32_t note = 1; note <= notes; note++) {
        text_format(out, "%s{\"id\":%u,", note > 1 ? "," : "", note);
        append_sarif_message(out, diagnostic + note);
        if (diagnostic[note].location != NO_LOCATION) {
            text_append_char(out, ',');
            append_sarif_place(out, diagnostic + note, sources);
        }
        text_append_char(out, '}');
    }
    text_append_char(out, ']');
}

void diag_export_sarif(Text *out, const Diagnostics *diagnostics, SourceMap *sources,
                       const char *tool_version)
{
    text_format(out,
                "{\"version\":\"2.1.0\",\"runs\":[{\"tool\":{\"driver\":{\"name\":\"glspv\","
                "\"version\":\"%s\"}},\"columnKind\":\"unicodeCodePoints\",\"results\":[",
                tool_version);
    for (uint32_t i = 0; i < diagnostics->list.count; i += 1 + note_count(diagnostics, i)) {
        text_append(out, i ? "," : "");
        begin_sarif_result(out, &diagnostics->list.items[i], note_count(diagnostics, i), sources);
        if (diagnostics->job_name) {
            text_append(out, ",\"properties\":{\"job\":");
            json_append_string(out, diagnostics->job_name);
            text_append_char(out, '}');
        }
        text_append_char(out, '}');
    }
    text_append(out, "]}]}\n");
}
