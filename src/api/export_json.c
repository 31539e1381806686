#include "api/export.h"
#include "base/json.h"

static void append_member(Text *out, const char *key, const char *value)
{
    if (!value)
        return;
    text_format(out, ",\"%s\":", key);
    json_append_string(out, value);
}

/* Leaves the object open. */
static void begin_object(Text *out, const glspv_diagnostic *diagnostic)
{
    text_format(out, "{\"severity\":\"%s\"", export_severity(diagnostic));
    append_member(out, "name", diagnostic->name);
    append_member(out, "message", diagnostic->message);
    append_member(out, "file", diagnostic->file);
    if (diagnostic->line || diagnostic->column)
        text_format(out, ",\"line\":%u", (unsigned)diagnostic->line);
    if (diagnostic->column)
        text_format(out,
                    ",\"column\":%u,\"start_line\":%u,\"start_column\":%u,\"end_line\":%u,"
                    "\"end_column\":%u",
                    (unsigned)diagnostic->column, (unsigned)diagnostic->start_line,
                    (unsigned)diagnostic->start_column, (unsigned)diagnostic->end_line,
                    (unsigned)diagnostic->end_column);
}

void export_json(Text *out, DiagnosticList list)
{
    text_append_char(out, '[');
    for (size_t i = 0, notes = 0; i < list.count; i += 1 + notes) {
        const glspv_diagnostic *diagnostic = &list.items[i];
        notes = export_note_count(list, i);
        text_append(out, i ? "," : "");
        begin_object(out, diagnostic);
        append_member(out, "job", diagnostic->job_name);
        text_append(out, ",\"notes\":[");
        for (size_t note = 1; note <= notes; note++) {
            text_append(out, note > 1 ? "," : "");
            begin_object(out, diagnostic + note);
            text_append_char(out, '}');
        }
        text_append(out, "]}");
    }
    text_append(out, "]\n");
}
