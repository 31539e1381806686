#include "compat/glslang/log.h"

#include "compat/glslang/interface.h"

#include <inttypes.h>

bool log_error(TextBuffer *log, const char *message)
{
    buffer_format(log, "ERROR: %s\n", message);
    return false;
}

/* A shader has no name, and glslang calls it by its number. */
static void log_diagnostic(TextBuffer *log, const glspv_diagnostic *diagnostic, int messages)
{
    buffer_append_text(log, diagnostic->severity == GLSPV_SEVERITY_ERROR ? "ERROR: " : "WARNING: ");
    if (diagnostic->file) {
        buffer_format(log, "%s:%" PRIu32 ":", *diagnostic->file ? diagnostic->file : "0",
                      diagnostic->line);
        if (messages & MESSAGE_COLUMNS)
            buffer_format(log, "%" PRIu32 ":", diagnostic->column);
        buffer_append_text(log, " ");
    }
    buffer_format(log, "%s\n", diagnostic->message);
}

bool log_compile(TextBuffer *log, const glspv_context *context, glspv_status status, int messages,
                 bool wants_warnings)
{
    if (status == GLSPV_OUT_OF_MEMORY)
        return log_error(log, "out of memory");
    glspv_severity least = wants_warnings ? GLSPV_SEVERITY_WARNING : GLSPV_SEVERITY_ERROR;
    size_t error_count = 0;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (diagnostic->severity >= least)
            log_diagnostic(log, diagnostic, messages);
        error_count += diagnostic->severity == GLSPV_SEVERITY_ERROR;
    }
    if (status == GLSPV_COMPILE_ERROR)
        buffer_format(log, "ERROR: %zu compilation errors.  No code generated.\n\n", error_count);
    return status == GLSPV_OK;
}

void log_trees(TextBuffer *log, glspv_context *context, int messages)
{
    const char *trees = NULL;
    if ((messages & MESSAGE_LIST_TREES) && glspv_list_trees(context, &trees) == GLSPV_OK)
        buffer_append_text(log, trees);
}
