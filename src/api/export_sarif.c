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
    text_append(out, has_host ? "\"file://" : is_absolute ? "\"file:///" : "\"");
    if (has_drive)
        text_format(out, "%c:/", *path);
    size_t start = out->length;
    append_segments(out, path + (has_drive ? 2 : 0), separators, is_absolute);
    text_append(out, out->length == start && !is_absolute ? ".\"" : "\"");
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

static void append_place(Text *out, Place place)
{
    text_append(out, "\"physicalLocation\":{\"artifactLocation\":{\"uri\":");
    append_uri(out, place.file);
    text_format(out, "},\"region\":{\"startLine\":%u", (unsigned)place.start_line);
    if (place.start_column)
        text_format(out, ",\"startColumn\":%u,\"endLine\":%u,\"endColumn\":%u",
                    (unsigned)place.start_column, (unsigned)place.end_line,
                    (unsigned)place.end_column);
    text_append(out, "}}");
}

/* Messages */

/* A single brace would start a placeholder. */
static void append_message(Text *out, const char *key, const char *message)
{
    Text escaped = {.arena = out->arena};
    for (; *message; message++) {
        text_append_char(&escaped, *message);
        if (*message == '{' || *message == '}')
            text_append_char(&escaped, *message);
    }
    text_format(out, "\"%s\":{\"text\":", key);
    json_append_string(out, text_string(&escaped));
    text_append_char(out, '}');
}

/* Leaves the object open. */
static void begin_report(Text *out, const glspv_diagnostic *diagnostic, const char *message)
{
    text_format(out, "\"level\":\"%s\",", export_severity(diagnostic));
    append_message(out, "message", message);
}

static void end_report(Text *out, const glspv_diagnostic *diagnostic)
{
    if (diagnostic->job_name) {
        text_append(out, ",\"properties\":{\"job\":");
        json_append_string(out, diagnostic->job_name);
        text_append_char(out, '}');
    }
    text_append_char(out, '}');
}

/* A note that has no place of its own is shown at that of its result. */
static void append_result(Text *out, const glspv_diagnostic *diagnostic, size_t notes)
{
    Place place = place_of(diagnostic);
    text_append(out, out->length ? ",{\"ruleId\":" : "{\"ruleId\":");
    json_append_string(out, diagnostic->name);
    text_append_char(out, ',');
    begin_report(out, diagnostic, diagnostic->message);
    text_append(out, ",\"locations\":[{");
    append_place(out, place);
    text_append(out, "}],\"relatedLocations\":[");
    for (size_t note = 1; note <= notes; note++) {
        Place own = place_of(diagnostic + note);
        text_format(out, "%s{\"id\":%u,", note > 1 ? "," : "", (unsigned)note);
        append_message(out, "message", diagnostic[note].message);
        text_append_char(out, ',');
        append_place(out, diagnostic[note].file && own.file ? own : place);
        text_append_char(out, '}');
    }
    text_append_char(out, ']');
    end_report(out, diagnostic);
}

/* A result must have a file. What concerns none, such as a wrong flag, is about the run itself. */
static void append_notification(Text *out, const glspv_diagnostic *diagnostic, size_t notes)
{
    Text message = {.arena = out->arena};
    for (size_t i = 0; i <= notes; i++)
        text_format(&message, i ? "\n%s" : "%s", diagnostic[i].message);
    text_append(out, out->length ? ",{\"descriptor\":{\"id\":" : "{\"descriptor\":{\"id\":");
    json_append_string(out, diagnostic->name);
    text_append(out, "},");
    begin_report(out, diagnostic, text_string(&message));
    end_report(out, diagnostic);
}

/* A diagnostic's name is its description in a few words. */
static void append_rule(Text *out, const char *name)
{
    char *words = arena_copy_string(out->arena, name, strlen(name));
    for (char *dash = words; (dash = strchr(dash, '-'));)
        *dash = ' ';
    if (*words >= 'a' && *words <= 'z')
        *words = (char)(*words - 'a' + 'A');
    text_append(out, out->length ? ",{\"id\":" : "{\"id\":");
    json_append_string(out, name);
    text_append_char(out, ',');
    append_message(out, "shortDescription", words);
    text_append_char(out, ',');
    append_message(out, "fullDescription", words);
    text_append_char(out, ',');
    append_message(out, "help", "Each result's message and related locations say what is wrong.");
    text_append_char(out, '}');
}

void export_sarif(Text *out, DiagnosticList list)
{
    Text rules = {.arena = out->arena}, results = rules, notifications = rules;
    NameTable rule_names = {.arena = out->arena};
    bool has_run = true;
    for (size_t i = 0, notes = 0; i < list.count; i += 1 + notes) {
        const glspv_diagnostic *diagnostic = &list.items[i];
        notes = export_note_count(list, i);
        if (!place_of(diagnostic).file) {
            append_notification(&notifications, diagnostic, notes);
            has_run &= diagnostic->severity != GLSPV_SEVERITY_ERROR;
            continue;
        }
        uint32_t rule_count = rule_names.names.count;
        if (name_intern_string(&rule_names, diagnostic->name)->id == rule_count)
            append_rule(&rules, diagnostic->name);
        append_result(&results, diagnostic, notes);
    }
    text_format(
        out,
        "{\"version\":\"2.1.0\",\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
        "\"runs\":[{\"tool\":{\"driver\":{\"name\":\"glspv\",\"version\":\"%s\","
        "\"rules\":[%s]}},",
        glspv_version(), text_string(&rules));
    if (notifications.length)
        text_format(out,
                    "\"invocations\":[{\"executionSuccessful\":%s,"
                    "\"toolExecutionNotifications\":[%s]}],",
                    has_run ? "true" : "false", text_string(&notifications));
    text_append(out, "\"columnKind\":\"unicodeCodePoints\",\"results\":[");
    text_append(out, text_string(&results));
    text_append(out, "]}]}\n");
}
