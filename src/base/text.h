/* A text buffer in an arena. Start one with `Text text = {.arena = arena}`. */
#ifndef GLSPV_BASE_TEXT_H
#define GLSPV_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>

typedef struct Text {
    Arena *arena;
    char *bytes;
    size_t length, capacity;
} Text;

void text_append_bytes(Text *text, const char *bytes, size_t length);
void text_append(Text *text, const char *string);
void text_append_char(Text *text, char c);
void text_append_repeated(Text *text, char c, size_t count);
void text_append_unsigned(Text *text, unsigned long long number);
/* With so many significant digits, and a decimal point whatever the locale. */
void text_append_real(Text *text, double number, int digits);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_format_list(Text *text, const char *format, va_list arguments);

/* The contents, terminated by NUL. Valid until the next append. */
const char *text_string(Text *text);

#endif
