/* What a compile hands back. It owns all that it holds, and so outlives its compiler. */
#ifndef GLSPV_COMPAT_SHADERC_RESULT_H
#define GLSPV_COMPAT_SHADERC_RESULT_H

#include "compat/shaderc/interface.h"
#include "glspv.h"
#include "support/text_buffer.h"

struct Result {
    int status;
    size_t warning_count, error_count;
    TextBuffer output, messages;
};

/* A success with nothing in it; NULL when out of memory. */
Result *result_create(void);

/* Adds and counts an error about the source called `name`, and drops the output. */
void result_fail(Result *result, int status, const char *name, const char *message);

/* Adds and counts the errors of the context's last compile, and its warnings if they are wanted. */
void result_report(Result *result, const glspv_context *context, const char *name,
                   bool wants_warnings);

#endif
