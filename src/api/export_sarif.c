/* Diagnostics as a SARIF log. */
#include "api/export.h"
#include "base/json.h"
#include "base/names.h"

/* URIs */

#ifdef _WIN32
enum { IS_ON_WINDOWS = true };
#else
enum { IS_ON_WINDOWS = false };
#endif

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

static bool starts_with_drive(const char *path)
{
    return *path && strchr(LETTERS, *path) && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

static void append_segment(Text *out, const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (strchr(LETTERS DIGITS "-._~", name[i]))
            text_append_char(out, name[i]);
        else
            text_format(out, "%%%02X", (unsigned char)name[i]);
    }
}

/* Without "." and "..", so that the file has one URI however it was reached. */
static void append_segments(Text *out, const char *path, const char *separators, bool is_absolute)
{
    size_t floor = out->length;
    for (size_t length = 0; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, separators);
        bool is_dots = length <= 2 && strspn(path, ".") >= length;
        if (!is_dots) {
            append_segment(out, path, length);
            text_append(out, path[length] ? "/" : "");
        } else if (length == 2 && out->length > floor) {
            for (out->length--; out->length > floor && out->bytes[out->length - 1] != '/';)
                out->length--;
        } else if (length == 2 && !is_absolute) {
            text_append(out, "../");
            floor = out->length;
        }
    }
}

/* A path that can only be one of Windows is taken for that anywhere, as #line may name one. */
static void append_uri(Text *out, const char *path)
{
    if (strncmp(path, "\\\\?\\", 4) == 0 && starts_with_drive(path + 4))
        path += 4;
    bool has_drive = starts_with_drive(path);
    bool has_host = strncmp(path, "\\\\", 2) == 0 || (IS_ON_WINDOWS && strncmp(path, "//", 2) == 0);
    const char *separators = IS_ON_WINDOWS || has_drive || has_host ? "/\\" : "/";
    bool is_absolute = has_drive || strspn(path, separators) > 0;
    text_append(out, has_host ? "file://" : is_absolute ? "file:///" : "");
    if (has_drive)
        text_format(out, "%c:/", *path);
    size_t start = out->length;
    append_segments(out, path + (has_drive ? 2 : 0), separators, is_absolute);
    if (out->length == start && !is_absolute)
        text_append_char(out, '.');
}

/* Places */

typedef struct Place {
    const char *file;                                        /* NULL if it has none */
    uint32_t start_line, start_column, end_line, end_column; /* the columns may be 0 */
} Place;

/* Not one of #line's numbers, nor "<command line>" or its like. */
static bool names_file(const char *name)
{
    return name && name[strspn(name, DIGITS)] && *name != '<';
}

/* Code scanning wants a file and a line, so what concerns a whole source is at its first. */
static Place place_of(const glspv_diagnostic *diagnostic)
{
    bool is_named = names_file(diagnostic->file) && diagnostic->line > 0;
    const char *file = is_named || !diagnostic->source ? diagnostic->file : diagnostic->source;
    uint32_t line = is_named ? diagnostic->line : diagnostic->source_line;
    if (line == 0)
        return (Place){.file = file && *file ? file : NULL, .start_line = 1};
    int64_t shift = (int64_t)line - diagnostic->line;
    if (diagnostic->line == 0 || diagnostic->start_column == 0 ||
        diagnostic->start_line + shift < 1 || diagnostic->start_line == 0 ||
        diagnostic->end_line < diagnostic->start_line)
        return (Place){.file = file, .start_line = line};
    return (Place){file, (uint32_t)(diagnostic->start_line + shift), diagnostic->start_column,
                   (uint32_t)(diagnostic->end_line + shift), diagnostic->end_column};
}

static void write_artifact(JsonWriter *json, const char *path)
{
    Text uri = {.arena = json->out->arena};
    append_uri(&uri, path);
    json_open(json, "artifactLocation", '{');
    json_add_string(json, "uri", text_string(&uri));
    json_close(json, '}');
}

static void write_place(JsonWriter *json, Place place)
{
    json_open(json, "physicalLocation", '{');
    write_artifact(json, place.file);
    json_open(json, "region", '{');
    json_add_unsigned(json, "startLine", place.start_line);
    if (place.start_column) {
        json_add_unsigned(json, "startColumn", place.start_column);
        json_add_unsigned(json, "endLine", place.end_line);
        json_add_unsigned(json, "endColumn", place.end_column);
    }
    json_close(json, '}');
    json_close(json, '}');
}

/* Messages */

static void write_wrapped(JsonWriter *json, const char *key, const char *inner_key,
                          const char *value)
{
    json_open(json, key, '{');
    json_add_string(json, inner_key, value);
    json_close(json, '}');
}

/* A single brace would start a placeholder. */
static void write_message(JsonWriter *json, const char *key, const char *message)
{
    Text escaped = {.arena = json->out->arena};
    for (; *message; message++) {
        text_append_char(&escaped, *message);
        if (*message == '{' || *message == '}')
            text_append_char(&escaped, *message);
    }
    write_wrapped(json, key, "text", text_string(&escaped));
}

static void write_job(JsonWriter *json, const glspv_diagnostic *diagnostic)
{
    if (diagnostic->job_name)
        write_wrapped(json, "properties", "job", diagnostic->job_name);
}

static void write_replacement(JsonWriter *json, const glspv_edit *edit)
{
    json_open(json, NULL, '{');
    json_open(json, "deletedRegion", '{');
    json_add_unsigned(json, "startLine", edit->start_line);
    json_add_unsigned(json, "startColumn", edit->start_column);
    json_add_unsigned(json, "endLine", edit->end_line);
    json_add_unsigned(json, "endColumn", edit->end_column);
    json_add_unsigned(json, "byteOffset", edit->offset);
    json_add_unsigned(json, "byteLength", edit->length);
    json_close(json, '}');
    write_wrapped(json, "insertedContent", "text", edit->text);
    json_close(json, '}');
}

static void write_fix(JsonWriter *json, const glspv_diagnostic *diagnostic)
{
    if (diagnostic->edit_count == 0)
        return;
    json_open(json, "fixes", '[');
    json_open(json, NULL, '{');
    json_open(json, "artifactChanges", '[');
    json_open(json, NULL, '{');
    write_artifact(json, diagnostic->edits->source);
    json_open(json, "replacements", '[');
    for (size_t i = 0; i < diagnostic->edit_count; i++)
        write_replacement(json, &diagnostic->edits[i]);
    for (const char *closer = "]}]}]"; *closer; closer++)
        json_close(json, *closer);
}

/* A note that has no place of its own is shown at that of its result. */
static void write_result(JsonWriter *json, const glspv_diagnostic *diagnostic, size_t notes,
                         Place place)
{
    json_open(json, NULL, '{');
    json_add_string(json, "ruleId", diagnostic->name);
    json_add_string(json, "level", export_severity(diagnostic));
    write_message(json, "message", diagnostic->message);

    json_open(json, "locations", '[');
    json_open(json, NULL, '{');
    write_place(json, place);
    json_close(json, '}');
    json_close(json, ']');

    json_open(json, "relatedLocations", '[');
    for (size_t note = 1; note <= notes; note++) {
        Place own = place_of(diagnostic + note);
        json_open(json, NULL, '{');
        json_add_unsigned(json, "id", note);
        write_message(json, "message", diagnostic[note].message);
        write_place(json, diagnostic[note].file && own.file ? own : place);
        json_close(json, '}');
    }
    json_close(json, ']');
    write_fix(json, diagnostic);
    write_job(json, diagnostic);
    json_close(json, '}');
}

static void write_notification(JsonWriter *json, const glspv_diagnostic *diagnostic, size_t notes)
{
    Text message = {.arena = json->out->arena};
    for (size_t i = 0; i <= notes; i++)
        text_format(&message, i ? "\n%s" : "%s", diagnostic[i].message);
    json_open(json, NULL, '{');
    write_wrapped(json, "descriptor", "id", diagnostic->name);
    json_add_string(json, "level", export_severity(diagnostic));
    write_message(json, "message", text_string(&message));
    write_job(json, diagnostic);
    json_close(json, '}');
}

/* A diagnostic's name is its description in a few words. */
static void write_rule(JsonWriter *json, const char *name)
{
    char *words = arena_copy_string(json->out->arena, name, strlen(name));
    for (char *dash = words; (dash = strchr(dash, '-'));)
        *dash = ' ';
    if (*words >= 'a' && *words <= 'z')
        *words = (char)(*words - 'a' + 'A');
    json_open(json, NULL, '{');
    json_add_string(json, "id", name);
    write_message(json, "shortDescription", words);
    write_message(json, "fullDescription", words);
    write_message(json, "help", "Each result's message and related locations say what is wrong.");
    json_close(json, '}');
}

/* The log */

/* A result must have a file. What concerns none, such as a wrong flag, is about the run itself. */
static bool is_result(const glspv_diagnostic *diagnostic)
{
    return place_of(diagnostic).file != NULL;
}

static size_t skip_notes(DiagnosticList list, size_t index)
{
    return index + 1 + export_note_count(list, index);
}

static void write_tool(JsonWriter *json, DiagnosticList list)
{
    NameTable rules = {.arena = json->out->arena};
    json_open(json, "tool", '{');
    json_open(json, "driver", '{');
    json_add_string(json, "name", "glspv");
    json_add_string(json, "version", glspv_version());
    json_open(json, "rules", '[');
    for (size_t i = 0; i < list.count; i = skip_notes(list, i)) {
        const glspv_diagnostic *diagnostic = &list.items[i];
        uint32_t known_count = rules.names.count;
        if (is_result(diagnostic) &&
            name_intern_string(&rules, diagnostic->name)->id == known_count)
            write_rule(json, diagnostic->name);
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
}

static void write_invocation(JsonWriter *json, DiagnosticList list)
{
    bool has_notifications = false, has_run = true;
    for (size_t i = 0; i < list.count; i = skip_notes(list, i)) {
        if (!is_result(&list.items[i])) {
            has_notifications = true;
            has_run &= list.items[i].severity != GLSPV_SEVERITY_ERROR;
        }
    }
    if (!has_notifications)
        return;
    json_open(json, "invocations", '[');
    json_open(json, NULL, '{');
    json_add_bool(json, "executionSuccessful", has_run);
    json_open(json, "toolExecutionNotifications", '[');
    for (size_t i = 0; i < list.count; i = skip_notes(list, i)) {
        if (!is_result(&list.items[i]))
            write_notification(json, &list.items[i], export_note_count(list, i));
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, ']');
}

static void write_run(JsonWriter *json, DiagnosticList list)
{
    json_open(json, NULL, '{');
    write_tool(json, list);
    write_invocation(json, list);
    json_add_string(json, "columnKind", "unicodeCodePoints");
    json_open(json, "results", '[');
    for (size_t i = 0; i < list.count; i = skip_notes(list, i)) {
        Place place = place_of(&list.items[i]);
        if (place.file)
            write_result(json, &list.items[i], export_note_count(list, i), place);
    }
    json_close(json, ']');
    json_close(json, '}');
}

void export_sarif(Text *out, DiagnosticList list)
{
    JsonWriter json = {.out = out, .is_one_line = true};
    json_open(&json, NULL, '{');
    json_add_string(&json, "version", "2.1.0");
    json_add_string(&json, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_open(&json, "runs", '[');
    write_run(&json, list);
    json_close(&json, ']');
    json_close(&json, '}');
    text_append_char(out, '\n');
}
