/* Reads and makes strings, positions and ranges. */
#include "lsp/protocol/values.h"

#include "support/text_buffer.h"

#include <string.h>

json_t *value_at(json_t *object, const char *keys)
{
    for (;;) {
        size_t length = strcspn(keys, ".");
        object = json_object_getn(object, keys, length);
        if (!keys[length])
            return object;
        keys += length + 1;
    }
}

const char *string_at(json_t *object, const char *keys)
{
    json_t *value = value_at(object, keys);
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

json_t *string_value(const char *text)
{
    json_t *value = json_string(text);
    if (value || !text)
        return value;
    TextBuffer mended = {0};
    while (*text) {
        uint32_t length = character_length(text);
        if (length)
            buffer_append(&mended, text, length);
        else
            buffer_append_text(&mended, "\xEF\xBF\xBD");
        text += length + (length == 0);
    }
    value = json_string(buffer_text(&mended));
    buffer_destroy(&mended);
    return value;
}

static bool read_count(json_t *value, uint32_t *count)
{
    json_int_t number = json_integer_value(value);
    *count = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    return json_is_integer(value) && number >= 0;
}

bool position_read(json_t *value, Position *position)
{
    return read_count(json_object_get(value, "line"), &position->line) &&
           read_count(json_object_get(value, "character"), &position->character);
}

json_t *position_value(Position position)
{
    json_t *value = json_object();
    json_object_set_new_nocheck(value, "line", json_integer(position.line));
    json_object_set_new_nocheck(value, "character", json_integer(position.character));
    return value;
}

json_t *range_value(Lines *lines, uint32_t start, uint32_t end, Encoding encoding)
{
    json_t *value = json_object();
    json_object_set_new_nocheck(value, "start",
                                position_value(lines_position(lines, start, encoding)));
    json_object_set_new_nocheck(value, "end", position_value(lines_position(lines, end, encoding)));
    return value;
}
