/* glslang's information logs. */
#ifndef GLSPV_COMPAT_GLSLANG_LOG_H
#define GLSPV_COMPAT_GLSLANG_LOG_H

#include "glspv.h"
#include "support/text_buffer.h"

/* Returns false, for its caller to pass on. */
bool log_error(TextBuffer *log, const char *message);

/* Adds what the context's last compile reported, in the form that the MESSAGE_ bits ask for, and
 * returns whether it succeeded. The context may be NULL if memory ran out. */
bool log_compile(TextBuffer *log, const glspv_context *context, glspv_status status, int messages,
                 bool wants_warnings);

/* Adds the syntax trees of the context's last compile, if the MESSAGE_ bits ask for them. */
void log_trees(TextBuffer *log, glspv_context *context, int messages);

#endif
