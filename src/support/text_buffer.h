/* Bytes that grow at the end. Running out of memory is remembered, so that a caller checks once. */
#ifndef GLSPV_SUPPORT_TEXT_BUFFER_H
#define GLSPV_SUPPORT_TEXT_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Has the compiler check a function's format, which is at this position among its parameters. */
#if defined(__MINGW32__)
#define PRINTF_FORMAT_AT(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_FORMAT_AT(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_FORMAT_AT(position)
#endif
#define FORMATS_LIKE_PRINTF PRINTF_FORMAT_AT(2)

/* Zeroed, it is empty. */
typedef struct TextBuffer {
    char *bytes; /* NULL, or terminated */
    size_t length, capacity;
    bool is_out_of_memory; /* nothing has been added since */
} TextBuffer;

void buffer_append(TextBuffer *buffer, const void *bytes, size_t length);
void buffer_append_text(TextBuffer *buffer, const char *text);
void buffer_format(TextBuffer *buffer, const char *format, ...) FORMATS_LIKE_PRINTF;
void buffer_format_list(TextBuffer *buffer, const char *format, va_list arguments);

/* Appends a name to the path that the buffer holds, with a slash between them if one is needed. */
void buffer_append_path(TextBuffer *buffer, const char *name);

/* Keeps the first `length` bytes. */
void buffer_truncate(TextBuffer *buffer, size_t length);

/* Never NULL. Valid until the buffer changes. */
const char *buffer_text(const TextBuffer *buffer);

/* Empties the buffer, and returns its text for the caller to free; NULL if memory ran out. */
char *buffer_take(TextBuffer *buffer);

/* Leaves it empty. */
void buffer_destroy(TextBuffer *buffer);

#endif
