/* Appends to a buffer from malloc. */
#include "support/text_buffer.h"

#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `length` more bytes and a terminator. */
static bool reserve(TextBuffer *buffer, size_t length)
{
    if (buffer->is_out_of_memory)
        return false;
    if (buffer->bytes && length < buffer->capacity - buffer->length)
        return true;
    enum { SPARE_ROOM = 96 }; /* so that a short text is allocated once */
    size_t capacity = 2 * buffer->length + length + SPARE_ROOM;
    char *bytes = length < capacity ? realloc(buffer->bytes, capacity) : NULL;
    if (!bytes) {
        buffer->is_out_of_memory = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_append(TextBuffer *buffer, const void *bytes, size_t length)
{
    if (!reserve(buffer, length))
        return;
    if (length > 0)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_append_text(TextBuffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_format(TextBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_format_list(TextBuffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0 || !reserve(buffer, (size_t)length))
        return;
    vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void buffer_append_path(TextBuffer *buffer, const char *name)
{
    if (*platform_base_name(buffer_text(buffer)))
        buffer_append_text(buffer, "/");
    buffer_append_text(buffer, name);
}

void buffer_truncate(TextBuffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

const char *buffer_text(const TextBuffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

char *buffer_take(TextBuffer *buffer)
{
    buffer_append(buffer, "", 0);
    char *text = NULL;
    if (!buffer->is_out_of_memory) {
        text = buffer->bytes;
        buffer->bytes = NULL;
    }
    buffer_destroy(buffer);
    return text;
}

void buffer_destroy(TextBuffer *buffer)
{
    free(buffer->bytes);
    *buffer = (TextBuffer){0};
}
