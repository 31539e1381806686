/* Text on its way to standard output or standard error. */
#ifndef GLSPV_CLI_COMMAND_STREAM_H
#define GLSPV_CLI_COMMAND_STREAM_H

#include "support/text_buffer.h"

#include <stdio.h>

typedef struct Stream {
    FILE *destination;
    TextBuffer *held; /* if not NULL, keeps the text for someone else to pass on */
} Stream;

void stream_write(const Stream *stream, const void *bytes, size_t length);
void stream_print(const Stream *stream, const char *text);
void stream_format(const Stream *stream, const char *format, ...) PRINTF_LIKE(2);
void stream_format_list(const Stream *stream, const char *format, va_list arguments);

void stream_flush(const Stream *stream);

bool stream_wants_color(const Stream *stream);

#endif
