/* A request or a notification, as its handler sees it. methods.def lists the handlers. */
#ifndef GLSPV_LSP_FEATURES_CALL_H
#define GLSPV_LSP_FEATURES_CALL_H

#include "assist/subject.h"
#include "base/hints.h"

#include <jansson.h>

typedef enum CallError {
    CALL_INVALID_PARAMS = -32602,
    CALL_INTERNAL_ERROR = -32603,
    CALL_FAILED = -32803 /* it was understood, and cannot be done */
} CallError;

typedef struct Call {
    struct Project *project;
    json_t *params;
    json_t *capabilities; /* the client's */
    json_t *error;        /* NULL until `call_fail` */
} Call;

/* Returns the result, which the caller takes over; NULL stands for null. */
typedef json_t *Handler(Call *call);

/* Returns NULL, for the handler to pass on. */
json_t *call_fail(Call *call, CallError error, const char *format, ...) PRINTF_LIKE(3);

/* Each of these reads `params`, and gives NULL or false once it has failed the call. */

/* That of `textDocument`. Its analysis is kept from call to call, until a text changes. */
Subject *call_subject(Call *call);

/* The offset in that document of a Position, such as `position`. */
bool call_offset(Call *call, json_t *position, uint32_t *offset);

/* A Range, and a Location, of a span of the subject's analysis. */
json_t *call_range(Call *call, const Subject *subject, glspv_span span);
json_t *call_location(Call *call, const Subject *subject, glspv_span span);

/* A subject lasts until the visit returns. Returning false ends the walk. */
typedef bool SubjectVisitor(Call *call, Subject *subject, void *user);

/* Visits each shader of the project, open or not, that is or includes the named file, in each of
 * its configurations. NULL visits all shaders. */
void call_each_shader(Call *call, const char *file_name, SubjectVisitor *visit, void *user);

#endif
