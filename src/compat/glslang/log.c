#include "compat/glslang/log.h"

#include "compat/glslang/core.h"
#include "platform/platform.h"

#include <inttypes.h>

const char *log_text(const TextBuffer *log)
{
    return log->is_out_of_memory ? "ERROR: out of memory\n" : buffer_text(log);
}

bool log_error(TextBuffer *log, const char *message)
{
    buffer_format(log, "ERROR: %s\n", message);
    return false;
}

/* glslang calls a string without a name by its number. */
static void log_file(TextBuffer *log, const char *file, int messages)
{
    bool needs_folder =
        (messages & GLSLANG_MSG_ABSOLUTE_PATH) && *file && !platform_is_absolute(file);
    char *folder = needs_folder ? platform_working_directory() : NULL;
    if (folder)
        buffer_format(log, "%s/", folder);
    free(folder);
    buffer_append_text(log, *file ? file : "0");
}

void log_place_and_message(TextBuffer *log, const glspv_diagnostic *diagnostic, int messages)
{
    if (diagnostic->terse_file) {
        log_file(log, diagnostic->terse_file, messages);
        buffer_format(log, ":%" PRIu32 ":", diagnostic->terse_line);
        if (messages & GLSLANG_MSG_DISPLAY_ERROR_COLUMN)
            buffer_format(log, "%" PRIu32 ":", diagnostic->terse_column);
        buffer_append_text(log, " ");
    }
    buffer_append_text(log, diagnostic->terse_message);
}

bool log_step(TextBuffer *log, const glspv_context *context, glspv_status status, int messages,
              bool wants_warnings)
{
    if (status == GLSPV_OUT_OF_MEMORY)
        return log_error(log, "out of memory");
    size_t error_count = 0;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        bool is_error = diagnostic->severity == GLSPV_SEVERITY_ERROR;
        if (!is_error && (!wants_warnings || diagnostic->severity != GLSPV_SEVERITY_WARNING))
            continue;
        error_count += is_error;
        buffer_append_text(log, is_error ? "ERROR: " : "WARNING: ");
        log_place_and_message(log, diagnostic, messages);
        buffer_append_text(log, "\n");
    }
    if (status == GLSPV_COMPILE_ERROR)
        buffer_format(log, "ERROR: %zu compilation errors.  No code generated.\n\n", error_count);
    return status == GLSPV_OK;
}

void log_listings(TextBuffer *log, glspv_context *context, int messages)
{
    const char *text = NULL;
    if ((messages & GLSLANG_MSG_BUILTIN_SYMBOL_TABLE_BIT) &&
        glspv_list_builtins(context, &text) == GLSPV_OK)
        buffer_append_text(log, text);
    if ((messages & GLSLANG_MSG_AST_BIT) && glspv_list_trees(context, &text) == GLSPV_OK)
        buffer_append_text(log, text);
}
