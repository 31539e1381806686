/* Appends strings and numbers to a text. */
#include "base/text.h"

#include <stdio.h>

enum { FIRST_CAPACITY = 64 };

/* Room for `extra` bytes and a terminator, at the returned address. */
static char *reserve(Text *text, size_t extra)
{
    if (extra >= text->capacity - text->length) {
        size_t capacity = text->capacity ? 2 * text->capacity : FIRST_CAPACITY;
        if (capacity <= text->length + extra)
            capacity = text->length + extra + 1;
        text->bytes = arena_grow(text->arena, text->bytes, text->capacity, capacity);
        text->capacity = capacity;
    }
    return text->bytes + text->length;
}

void text_append_bytes(Text *text, const char *bytes, size_t length)
{
    if (length)
        memcpy(reserve(text, length), bytes, length);
    text->length += length;
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_char(Text *text, char c)
{
    *reserve(text, 1) = c;
    text->length++;
}

void text_append_repeated(Text *text, char c, size_t count)
{
    memset(reserve(text, count), c, count);
    text->length += count;
}

void text_append_unsigned(Text *text, unsigned long long number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    text_append_bytes(text, digits + first, sizeof digits - first);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_format_list(Text *text, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length > 0) {
        char *end = reserve(text, (size_t)length);
        text->length += (size_t)vsnprintf(end, (size_t)length + 1, format, arguments);
    }
}

void text_append_real(Text *text, double number, int digits)
{
    size_t start = text->length;
    text_format(text, "%.*g", digits, number);
    /* The locale's decimal point may be any string, and stands after the first digits. */
    char *digits_start = text->bytes + start + (text->bytes[start] == '-');
    char *point = digits_start + strspn(digits_start, "0123456789");
    if (point == digits_start || *point == '\0' || *point == 'e')
        return;
    const char *fraction = point + strcspn(point, "0123456789");
    *point = '.';
    memmove(point + 1, fraction, strlen(fraction) + 1);
    text->length -= (size_t)(fraction - (point + 1));
}

const char *text_string(Text *text)
{
    *reserve(text, 0) = '\0';
    return text->bytes;
}
