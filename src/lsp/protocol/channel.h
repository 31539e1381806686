/* JSON-RPC messages over a stream of bytes. */
#ifndef GLSPV_LSP_PROTOCOL_CHANNEL_H
#define GLSPV_LSP_PROTOCOL_CHANNEL_H

#include "support/text_buffer.h"

#include <jansson.h>

enum { MAX_MESSAGE_SIZE = 64 << 20 };

typedef enum RpcError {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_NOT_INITIALIZED = -32002,
    RPC_CANCELLED = -32800
} RpcError;

typedef struct Wire {
    /* As `platform_read_input`. */
    int (*read)(void *user, char *bytes, size_t room, int milliseconds, size_t *count);
    void (*write)(void *user, const char *bytes, size_t length);
    void *user;
} Wire;

/* Start one with `Channel channel = {.wire = wire}`. */
typedef struct Channel {
    Wire wire;
    TextBuffer input, output;
    size_t body_length;
    bool awaits_body;
    size_t surplus;  /* what is still to come of a message that is too large */
    json_t *waiting; /* an array of those that have arrived, and have not been taken */
    json_int_t request_count;
    bool has_ended;
} Channel;

void channel_destroy(Channel *channel);

/* The next message, for the caller to release; NULL if none comes in time. With fewer than 0
 * milliseconds it waits for ever. What is no JSON is answered here. */
json_t *channel_receive(Channel *channel, int milliseconds);

/* Whether a message that has arrived, but has not been received, cancels the request. */
bool channel_cancels(Channel *channel, json_t *id);

/* These take over their last argument. A NULL `id` or `result` stands for null. */
void channel_answer(Channel *channel, json_t *id, json_t *result);
void channel_refuse(Channel *channel, json_t *id, json_t *error);
void channel_notify(Channel *channel, const char *method, json_t *params);

/* A request without parameters, whose answer is of no interest. */
void channel_ask(Channel *channel, const char *method);

/* Messages are held until this, or until the channel waits. */
void channel_flush(Channel *channel);

json_t *rpc_error(int code, const char *message);

#endif
