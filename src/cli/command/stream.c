/* Writes to a stream, or holds the text back. */
#include "cli/command/stream.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

void stream_write(const Stream *stream, const void *bytes, size_t length)
{
    if (length == 0)
        return;
    if (stream->held)
        buffer_append(stream->held, bytes, length);
    else
        fwrite(bytes, 1, length, stream->destination);
}

void stream_print(const Stream *stream, const char *text)
{
    stream_write(stream, text, strlen(text));
}

void stream_format(const Stream *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stream_format_list(stream, format, arguments);
    va_end(arguments);
}

void stream_format_list(const Stream *stream, const char *format, va_list arguments)
{
    if (stream->held)
        buffer_format_list(stream->held, format, arguments);
    else
        vfprintf(stream->destination, format, arguments);
}

void stream_flush(const Stream *stream)
{
    if (!stream->held)
        fflush(stream->destination);
}

bool stream_wants_color(const Stream *stream)
{
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color) && platform_is_terminal(stream->destination);
}
