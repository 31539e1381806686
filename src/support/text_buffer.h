/* Bytes that grow at the end. Unlike the library's `Text`, which lives in an arena and unwinds when
 * that fails, it is freed on its own and remembers running out of memory, so a caller checks once.
 */
#ifndef GLSPV_SUPPORT_TEXT_BUFFER_H
#define GLSPV_SUPPORT_TEXT_BUFFER_H

#include "base/hints.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is empty. */
typedef struct TextBuffer {
    char *bytes; /* NULL, or terminated */
    size_t length, capacity;
    bool is_out_of_memory; /* nothing has been added since */
} TextBuffer;

void buffer_append(TextBuffer *buffer, const void *bytes, size_t length);
void buffer_append_text(TextBuffer *buffer, const char *text);
void buffer_format(TextBuffer *buffer, const char *format, ...) PRINTF_LIKE(2);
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
