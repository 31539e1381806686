#include "base/json.h"

#include <stdbool.h>
#include <stdint.h>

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

void json_append_string(Text *out, const char *text)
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
