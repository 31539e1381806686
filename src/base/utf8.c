/* Decodes one character, and refuses overlong forms and surrogates. */
#include "base/utf8.h"

Character utf8_decode(const char *text)
{
    static const uint32_t least_of_length[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const Character malformed = {NOT_A_CHARACTER, 1};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return (Character){bytes[0], 1};
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return malformed;
    uint32_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t code_point = bytes[0] & (0x7FU >> length);
    for (uint32_t i = 1; i < length; i++) {
        if (!utf8_continues(text[i]))
            return malformed;
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (code_point < least_of_length[length] || code_point >= NOT_A_CHARACTER || is_surrogate)
        return malformed;
    return (Character){code_point, length};
}
