#include "reflect/json_writer.h"

#include "base/json.h"

#include <inttypes.h>
#include <math.h>

enum { INDENT = 2 };

static void start_line(JsonWriter *json)
{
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
        json_append_string(json->out, key);
        text_append(json->out, ": ");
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

void json_string(JsonWriter *json, const char *key, const char *value)
{
    start_value(json, key);
    json_append_string(json->out, value);
}

void json_bool(JsonWriter *json, const char *key, bool value)
{
    start_value(json, key);
    text_append(json->out, value ? "true" : "false");
}

void json_unsigned(JsonWriter *json, const char *key, uint64_t value)
{
    start_value(json, key);
    text_append_unsigned(json->out, value);
}

void json_signed(JsonWriter *json, const char *key, int64_t value)
{
    start_value(json, key);
    text_format(json->out, "%" PRId64, value);
}

void json_real(JsonWriter *json, const char *key, double value, int digits)
{
    start_value(json, key);
    if (!isfinite(value)) {
        text_append(json->out, "null");
        return;
    }
    text_append_real(json->out, value, digits);
}
