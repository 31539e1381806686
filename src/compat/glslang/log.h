/* glslang's information logs. */
#ifndef GLSPV_COMPAT_GLSLANG_LOG_H
#define GLSPV_COMPAT_GLSLANG_LOG_H

#include "glspv.h"
#include "support/text_buffer.h"

const char *log_text(const TextBuffer *log);

/* Returns false, for its caller to pass on. */
bool log_error(TextBuffer *log, const char *message);

/* Appends a diagnostic's place, as the GLSLANG_MSG_ bits ask, and its message. */
void log_place_and_message(TextBuffer *log, const glspv_diagnostic *diagnostic, int messages);

/* Adds what the context's last step reported, and returns whether it succeeded. The context may be
 * NULL if memory ran out. */
bool log_step(TextBuffer *log, const glspv_context *context, glspv_status status, int messages,
              bool wants_warnings);

/* Adds the context's built-ins and syntax trees, if the GLSLANG_MSG_ bits ask for them. */
void log_listings(TextBuffer *log, glspv_context *context, int messages);

#endif
