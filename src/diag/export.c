#include "diag/export.h"

#include "diag/render.h"

/* The length of the well-formed UTF-8 sequence at `bytes`, or 0. */
static size_t sequence_length(const unsigned char *bytes)
{
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    size_t length = bytes[0] >= 0xF8   ? 0
                    : bytes[0] >= 0xF0 ? 4
                    : bytes[0] >= 0xE0 ? 3
                    : bytes[0] >= 0xC0 ? 2
                                       : 0;
    if (length == 0)
        return 0;
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

/* JSON must be UTF-8, and a path or an #error line need not be. */
static void append_string(Text *out, const char *text)
{
    text_append_char(out, '"');
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        size_t length = *next < 0x80 ? 1 : sequence_length(next);
        if (*next == '"' || *next == '\\')
            text_format(out, "\\%c", *next);
        else if (*next < ' ')
            text_format(out, "\\u%04x", *next);
        else if (length == 0)
            text_append(out, "\\ufffd");
        else
            text_append_bytes(out, (const char *)next, length);
        next += length ? length : 1;
    }
    text_append_char(out, '"');
}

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
    append_string(out, diagnostic->message);
    if (diagnostic->location == NO_LOCATION)
        return;
    SourcePlace place = source_resolve(sources, diagnostic->location);
    text_append(out, ",\"file\":");
    append_string(out, place.name);
    text_format(out, ",\"line\":%d,\"column\":%u", (int)place.line, place.column);
}

void diag_export_json(Text *out, const Diagnostics *diagnostics, SourceMap *sources)
{
    text_append_char(out, '[');
    for (uint32_t i = 0; i < diagnostics->list.count; i += 1 + note_count(diagnostics, i)) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        text_append(out, i ? "," : "");
        begin_json_object(out, diagnostic, sources);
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

static void append_sarif_place(Text *out, Location location, SourceMap *sources)
{
    SourcePlace place = source_resolve(sources, location);
    text_append(out, "\"physicalLocation\":{\"artifactLocation\":{\"uri\":");
    append_uri(out, place.name);
    text_append_char(out, '}');
    /* #line can give a number that SARIF does not allow. */
    if (place.line > 0)
        text_format(out, ",\"region\":{\"startLine\":%d,\"startColumn\":%u}", (int)place.line,
                    place.column);
    text_append_char(out, '}');
}

static void append_sarif_message(Text *out, const Diagnostic *diagnostic)
{
    text_append(out, "\"message\":{\"text\":");
    append_string(out, diagnostic->message);
    text_append_char(out, '}');
}

static void append_sarif_result(Text *out, const Diagnostic *diagnostic, uint32_t notes,
                                SourceMap *sources)
{
    text_format(out, "{\"ruleId\":\"%s\",\"level\":\"%s\",", diag_name(out->arena, diagnostic->id),
                severity_word(diagnostic->severity));
    append_sarif_message(out, diagnostic);
    if (diagnostic->location != NO_LOCATION) {
        text_append(out, ",\"locations\":[{");
        append_sarif_place(out, diagnostic->location, sources);
        text_append(out, "}]");
    }
    text_append(out, ",\"relatedLocations\":[");
    for (uint32_t note = 1; note <= notes; note++) {
        text_format(out, "%s{\"id\":%u,", note > 1 ? "," : "", note);
        append_sarif_message(out, diagnostic + note);
        if (diagnostic[note].location != NO_LOCATION) {
            text_append_char(out, ',');
            append_sarif_place(out, diagnostic[note].location, sources);
        }
        text_append_char(out, '}');
    }
    text_append(out, "]}");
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
        append_sarif_result(out, &diagnostics->list.items[i], note_count(diagnostics, i), sources);
    }
    text_append(out, "]}]}\n");
}
