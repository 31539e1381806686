/* A request or a notification, as its handler sees it. methods.def lists the handlers. */
#ifndef GLSPV_LSP_FEATURES_CALL_H
#define GLSPV_LSP_FEATURES_CALL_H

#include "assist/subject.h"
#include "base/hints.h"
#include "lsp/protocol/values.h"
#include "support/string_array.h"

typedef enum CallError {
    CALL_INVALID_PARAMS = -32602,
    CALL_INTERNAL_ERROR = -32603,
    CALL_FAILED = -32803 /* it was understood, and cannot be done */
} CallError;

typedef struct Call {
    struct Project *project;
    json_t *params;
    json_t *capabilities; /* the client's */
    Encoding encoding;
    json_t *error; /* NULL until `call_fail` */

    /* The rest is for the frame. */
    json_t *id; /* NULL in a notification */
    struct Channel *channel;
    struct Document *document; /* once it has been asked for */
    struct Reads *reads;       /* keep the files that the handler has named */
    bool expects_disk_change;
} Call;

/* Returns the result, which the caller takes over; NULL stands for null. */
typedef json_t *Handler(Call *call);

/* Returns NULL, for the handler to pass on. The first failure counts, whatever the result. */
json_t *call_fail(Call *call, CallError error, const char *format, ...) PRINTF_LIKE(3);

typedef enum MessageType { MESSAGE_ERROR = 1, MESSAGE_WARNING = 2, MESSAGE_INFO = 3 } MessageType;

/* Has the editor show a message. */
void call_show(Call *call, MessageType type, const char *text);

/* Whether the client's capability at these keys, as in `value_at`, is true. */
bool call_supports(const Call *call, const char *keys);

/* Each of these reads `params`, and gives NULL or false once it has failed the call. */

/* That of `textDocument`, open or not, and checked. */
struct Document *call_document(Call *call);

/* That of `textDocument`. Its analysis is kept from call to call, until a text changes; whoever
 * compiles in its context sets that to NULL. A file of settings has none, which is no failure. */
Subject *call_subject(Call *call);

/* The offset in that document of a Position, such as `position`. */
bool call_offset(Call *call, json_t *position, uint32_t *offset);

/* Adds the folders in which an #include of that document is looked for, in their order. */
void call_include_folders(Call *call, bool is_system, StringArray *folders);

/* A Range, and a Location, of a span of the subject's analysis; NULL if it is in no file. */
json_t *call_range(Call *call, const Subject *subject, glspv_span span);
json_t *call_location(Call *call, const Subject *subject, glspv_span span);

/* These take the name of a source or of an included file. A file has the same in every shader. */

/* Its text, for positions; NULL if it cannot be read. It lasts as long as the call. */
Lines *call_lines(Call *call, const char *file_name);
json_t *call_uri(Call *call, const char *file_name);

/* The client's version of it, or null if it is not open. */
json_t *call_version(Call *call, const char *file_name);

/* A subject is that of the shader itself, has no analysis yet, and lasts until the visit returns.
 * Returning false ends the walk. */
typedef bool SubjectVisitor(Call *call, Subject *subject, void *user);

/* Visits each shader of the project, open or not, that is or includes the named file, in each of
 * its configurations, and even if the #include is in a group that is skipped. NULL visits all
 * shaders. A header that none includes counts as one. False if some may have been missed, since the
 * project is too large, or since the request was cancelled, which fails the call. */
bool call_each_shader(Call *call, const char *file_name, SubjectVisitor *visit, void *user);

#endif
