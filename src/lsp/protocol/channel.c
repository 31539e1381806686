/* Cuts the input into messages, and puts headers before the output. */
#include "lsp/protocol/channel.h"

#include "lsp/protocol/allocation.h"
#include "lsp/protocol/uri.h"
#include "lsp/protocol/values.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_HEADER_SIZE = 1 << 12,
    READ_SIZE = 1 << 16,
    MAX_READ_AHEAD = 256, /* messages */
    KEPT_CAPACITY = 1 << 20
};

void channel_destroy(Channel *channel)
{
    buffer_destroy(&channel->input);
    buffer_destroy(&channel->output);
    json_decref(channel->waiting);
}

/* Output */

static int append_part(const char *bytes, size_t length, void *buffer)
{
    buffer_append(buffer, bytes, length);
    return 0;
}

static void send_message(Channel *channel, json_t *message)
{
    TextBuffer body = {0};
    json_dump_callback(message, append_part, &body, JSON_COMPACT);
    json_decref(message);
    size_t length = body.length;
    char *bytes = must_take(&body);
    buffer_format(&channel->output, "Content-Length: %zu\r\n\r\n", length);
    buffer_append(&channel->output, bytes, length);
    must_succeed(!channel->output.is_out_of_memory);
    free(bytes);
}

json_t *rpc_error(int code, const char *message)
{
    return json_pack("{siso}", "code", code, "message", string_value(message));
}

void channel_answer(Channel *channel, json_t *id, json_t *result)
{
    send_message(channel, json_pack("{sssO?so?}", "jsonrpc", "2.0", "id", id, "result", result));
}

void channel_refuse(Channel *channel, json_t *id, json_t *error)
{
    send_message(channel, json_pack("{sssO?so}", "jsonrpc", "2.0", "id", id, "error", error));
}

void channel_notify(Channel *channel, const char *method, json_t *params)
{
    send_message(channel,
                 json_pack("{ssssso}", "jsonrpc", "2.0", "method", method, "params", params));
}

void channel_ask(Channel *channel, const char *method)
{
    send_message(channel, json_pack("{sssIss}", "jsonrpc", "2.0", "id", ++channel->request_count,
                                    "method", method));
}

static void empty_buffer(TextBuffer *buffer)
{
    if (buffer->capacity > KEPT_CAPACITY)
        buffer_destroy(buffer);
    buffer_truncate(buffer, 0);
}

void channel_flush(Channel *channel)
{
    if (channel->output.length > 0)
        channel->wire.write(channel->wire.user, channel->output.bytes, channel->output.length);
    empty_buffer(&channel->output);
}

/* Input */

static bool is_surrogate_escape(const char *text, const char *second_digits)
{
    return text[0] == '\\' && text[1] == 'u' && tolower((unsigned char)text[2]) == 'd' && text[3] &&
           strchr(second_digits, text[3]) && text[4] && text[5];
}

/* Editors send their buffers as they are, with stray bytes and halves of surrogate pairs. Jansson
 * refuses those, and a lost edit would spoil every later one. Each stand-in is as wide. */
static void mend_characters(char *text, size_t length)
{
    for (char *end = text + length; text < end;) {
        if (*text != '\\' && (unsigned char)*text < 0x80) {
            text++;
            continue;
        }
        size_t step = text[0] == '\\' && text[1] == '\\' ? 2 : character_length(text);
        if (is_surrogate_escape(text, "89abAB") && is_surrogate_escape(text + 6, "cdefCDEF"))
            step = 12;
        else if (is_surrogate_escape(text, "89abcdefABCDEF"))
            memcpy(text + 2, (char[]){'F', 'F', 'F', 'D'}, 4);
        else if (step == 0)
            *text = '?';
        text += step + (step == 0);
    }
}

static void take_body(Channel *channel, char *body, size_t length)
{
    char following = body[length];
    body[length] = '\0';
    mend_characters(body, length);
    body[length] = following;
    json_error_t error;
    json_t *message = json_loadb(body, length, JSON_ALLOW_NUL | JSON_DECODE_ANY, &error);
    if (message)
        json_array_append_new(channel->waiting, message);
    else
        channel_refuse(channel, NULL, rpc_error(RPC_PARSE_ERROR, error.text));
}

/* The field counts anywhere in a line, so that the rest of a miscounted message does no harm. */
static void take_header(Channel *channel, const char *header, size_t length)
{
    static const char field[] = "content-length:";
    const char *number = NULL;
    for (size_t i = 0; i < length; i++) {
        if (starts_in_any_case(header + i, field))
            number = header + i + strlen(field) + strspn(header + i + strlen(field), " \t");
    }
    if (!number || !isdigit((unsigned char)*number)) {
        channel_refuse(channel, NULL,
                       rpc_error(RPC_PARSE_ERROR, "the header has no Content-Length"));
        return;
    }
    unsigned long long size = strtoull(number, NULL, 10);
    channel->awaits_body = size <= MAX_MESSAGE_SIZE;
    channel->body_length = (size_t)size;
    if (channel->awaits_body)
        return;
    channel->surplus = size <= INT32_MAX ? (size_t)size : 0;
    channel_refuse(channel, NULL,
                   rpc_error(RPC_INVALID_REQUEST, "the message exceeds the limit of 64 MiB"));
}

/* With the empty line that ends it; 0 if that is yet to come. */
static size_t header_length(const char *text, size_t length)
{
    for (const char *end = text; (end = memchr(end, '\n', length - (size_t)(end - text)));) {
        end++;
        if (end[0] == '\n' || (end[0] == '\r' && end[1] == '\n'))
            return (size_t)(end - text) + 1 + (end[0] == '\r');
    }
    return 0;
}

/* Returns how many of the bytes it is done with. */
static size_t take_part(Channel *channel, char *bytes, size_t length)
{
    if (channel->surplus > 0) {
        length = length < channel->surplus ? length : channel->surplus;
        channel->surplus -= length;
        return length;
    }
    if (channel->awaits_body) {
        if (length < channel->body_length)
            return 0;
        channel->awaits_body = false;
        take_body(channel, bytes, channel->body_length);
        if (channel->body_length > 0)
            return channel->body_length;
    }
    size_t gap = strspn(bytes, "\r\n");
    if (gap > 0)
        return gap;
    size_t header = header_length(bytes, length);
    if (header > 0)
        take_header(channel, bytes, header);
    return header > 0 || length <= MAX_HEADER_SIZE ? header : length - MAX_HEADER_SIZE;
}

/* False if nothing came. */
static bool read_more(Channel *channel, int milliseconds)
{
    char bytes[READ_SIZE];
    size_t count = 0, done = 0;
    int error = channel->has_ended ? 0
                                   : channel->wire.read(channel->wire.user, bytes, sizeof bytes,
                                                        milliseconds, &count);
    channel->has_ended = error != EAGAIN && count == 0;
    if (count == 0)
        return false;
    TextBuffer *input = &channel->input;
    buffer_append(input, bytes, count);
    must_succeed(!input->is_out_of_memory);
    if (!channel->waiting)
        channel->waiting = json_array();
    for (size_t step; (step = take_part(channel, input->bytes + done, input->length - done));)
        done += step;
    if (done == input->length) {
        empty_buffer(input);
    } else if (done > 0) {
        memmove(input->bytes, input->bytes + done, input->length - done);
        buffer_truncate(input, input->length - done);
    }
    return true;
}

json_t *channel_receive(Channel *channel, int milliseconds)
{
    while (json_array_size(channel->waiting) == 0) {
        if (milliseconds != 0)
            channel_flush(channel);
        if (!read_more(channel, milliseconds))
            return NULL;
    }
    json_t *message = json_incref(json_array_get(channel->waiting, 0));
    json_array_remove(channel->waiting, 0);
    return message;
}

bool channel_cancels(Channel *channel, json_t *id)
{
    if (json_array_size(channel->waiting) < MAX_READ_AHEAD)
        read_more(channel, 0);
    for (size_t i = 0; i < json_array_size(channel->waiting); i++) {
        json_t *message = json_array_get(channel->waiting, i);
        const char *method = string_at(message, "method");
        if (method && strcmp(method, "$/cancelRequest") == 0 &&
            json_equal(value_at(message, "params.id"), id))
            return true;
    }
    return false;
}
