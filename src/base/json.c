/* Quotes strings, and puts the commas, line ends and indentation between values. */
#include "base/json.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>

enum { INDENT = 2 };

/* JSON must be UTF-8, so any byte that is not becomes U+FFFD. */
static void append_quoted(Text *out, const char *text)
{
    text_append_char(out, '"');
    for (Character next; *text; text += next.length) {
        next = utf8_decode(text);
        if (next.code_point == '"' || next.code_point == '\\')
            text_format(out, "\\%c", *text);
        else if (next.code_point < ' ')
            text_format(out, "\\u%04x", (unsigned)next.code_point);
        else if (next.code_point == NOT_A_CHARACTER)
            text_append(out, "\\ufffd");
        else
            text_append_bytes(out, text, next.length);
    }
    text_append_char(out, '"');
}

static void start_line(JsonWriter *json)
{
    if (json->is_one_line)
        return;
    text_append_char(json->out, '\n');
    text_append_repeated(json->out, ' ', (size_t)json->depth * INDENT);
}

static void start_value(JsonWriter *json, const char *key)
{
    if (json->follows_value)
        text_append_char(json->out, ',');
    if (json->depth > 0)
        start_line(json);
    if (key) {
        append_quoted(json->out, key);
        text_append(json->out, json->is_one_line ? ":" : ": ");
    }
    json->follows_value = true;
}

void json_open(JsonWriter *json, const char *key, char bracket)
{
    start_value(json, key);
    text_append_char(json->out, bracket);
    json->depth++;
    json->follows_value = false;
}

void json_close(JsonWriter *json, char bracket)
{
    json->depth--;
    if (json->follows_value)
        start_line(json);
    text_append_char(json->out, bracket);
    json->follows_value = true;
}

void json_add_string(JsonWriter *json, const char *key, const char *value)
{
    start_value(json, key);
    append_quoted(json->out, value);
}

void json_add_bool(JsonWriter *json, const char *key, bool value)
{
    start_value(json, key);
    text_append(json->out, value ? "true" : "false");
}

void json_add_unsigned(JsonWriter *json, const char *key, uint64_t value)
{
    start_value(json, key);
    text_append_unsigned(json->out, value);
}

void json_add_signed(JsonWriter *json, const char *key, int64_t value)
{
    start_value(json, key);
    text_format(json->out, "%" PRId64, value);
}

void json_add_real(JsonWriter *json, const char *key, double value, int digits)
{
    start_value(json, key);
    if (!isfinite(value)) {
        text_append(json->out, "null");
        return;
    }
    text_append_real(json->out, value, digits);
}
