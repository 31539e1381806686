/* What a compile hands back. It owns all that it holds, and so outlives its compiler. */
#ifndef GLSPV_COMPAT_SHADERC_RESULT_H
#define GLSPV_COMPAT_SHADERC_RESULT_H

#include "glspv.h"
#include "shaderc/shaderc.h"
#include "support/text_buffer.h"

typedef struct shaderc_compilation_result {
    shaderc_compilation_status status;
    size_t warning_count, error_count;
    TextBuffer output, messages;
} Result;

/* A success with nothing in it; NULL when out of memory. */
Result *result_create(void);

/* Adds and counts an error about the source called `name`, and drops the output. */
void result_fail(Result *result, shaderc_compilation_status status, const char *name,
                 const char *message);

/* Adds and counts the errors of the context's last compile, and its warnings if they are wanted. */
void result_report(Result *result, const glspv_context *context, const char *name,
                   bool wants_warnings);

#endif
