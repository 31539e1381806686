/* Diagnostics as JSON. */
#include "api/export.h"

#include "base/json.h"

static void write_if_any(JsonWriter *json, const char *key, const char *value)
{
    if (value)
        json_add_string(json, key, value);
}

/* Leaves the object open. */
static void begin_diagnostic(JsonWriter *json, const glspv_diagnostic *diagnostic)
{
    json_open(json, NULL, '{');
    json_add_string(json, "severity", export_severity(diagnostic));
    write_if_any(json, "name", diagnostic->name);
    write_if_any(json, "message", diagnostic->message);
    write_if_any(json, "file", diagnostic->file);
    if (diagnostic->line || diagnostic->column)
        json_add_unsigned(json, "line", diagnostic->line);
    if (diagnostic->column) {
        json_add_unsigned(json, "column", diagnostic->column);
        json_add_unsigned(json, "start_line", diagnostic->start_line);
        json_add_unsigned(json, "start_column", diagnostic->start_column);
        json_add_unsigned(json, "end_line", diagnostic->end_line);
        json_add_unsigned(json, "end_column", diagnostic->end_column);
    }
}

static void write_edits(JsonWriter *json, const glspv_diagnostic *diagnostic)
{
    if (diagnostic->edit_count == 0)
        return;
    json_open(json, "edits", '[');
    for (size_t i = 0; i < diagnostic->edit_count; i++) {
        const glspv_edit *edit = &diagnostic->edits[i];
        json_open(json, NULL, '{');
        json_add_string(json, "file", edit->source);
        json_add_unsigned(json, "offset", edit->offset);
        json_add_unsigned(json, "length", edit->length);
        json_add_unsigned(json, "start_line", edit->start_line);
        json_add_unsigned(json, "start_column", edit->start_column);
        json_add_unsigned(json, "end_line", edit->end_line);
        json_add_unsigned(json, "end_column", edit->end_column);
        json_add_string(json, "text", edit->text);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void export_json(Text *out, DiagnosticList list)
{
    JsonWriter json = {.out = out, .is_one_line = true};
    json_open(&json, NULL, '[');
    for (size_t i = 0, notes = 0; i < list.count; i += 1 + notes) {
        const glspv_diagnostic *diagnostic = &list.items[i];
        notes = export_note_count(list, i);
        begin_diagnostic(&json, diagnostic);
        write_if_any(&json, "job", diagnostic->job_name);
        json_open(&json, "notes", '[');
        for (size_t note = 1; note <= notes; note++) {
            begin_diagnostic(&json, diagnostic + note);
            json_close(&json, '}');
        }
        json_close(&json, ']');
        write_edits(&json, diagnostic);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    text_append_char(out, '\n');
}
