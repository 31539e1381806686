#include "compat/shaderc/result.h"

#include <inttypes.h>
#include <stdlib.h>

Result *result_create(void)
{
    /* glibc's calloc passes by the cache of small blocks, and is several times slower. */
    Result *result = malloc(sizeof *result);
    if (result)
        *result = (Result){.status = shaderc_compilation_status_success};
    return result;
}

void result_fail(Result *result, shaderc_compilation_status status, const char *name,
                 const char *message)
{
    result->status = status;
    result->error_count++;
    buffer_format(&result->messages, "%s: error: %s\n", name, message);
    buffer_destroy(&result->output);
}

static void add_diagnostic(Result *result, const glspv_diagnostic *diagnostic, const char *name)
{
    bool is_error = diagnostic->severity == GLSPV_SEVERITY_ERROR;
    result->error_count += is_error;
    result->warning_count += !is_error;
    if (diagnostic->terse_file)
        buffer_format(&result->messages, "%s:%" PRIu32, diagnostic->terse_file,
                      diagnostic->terse_line);
    else
        buffer_append_text(&result->messages, name);
    buffer_format(&result->messages, ": %s: %s\n", is_error ? "error" : "warning",
                  diagnostic->terse_message);
}

void result_report(Result *result, const glspv_context *context, const char *name,
                   bool wants_warnings)
{
    glspv_severity least = wants_warnings ? GLSPV_SEVERITY_WARNING : GLSPV_SEVERITY_ERROR;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (diagnostic->severity >= least)
            add_diagnostic(result, diagnostic, name);
    }
}

void shaderc_result_release(Result *result)
{
    if (!result)
        return;
    buffer_destroy(&result->output);
    buffer_destroy(&result->messages);
    free(result);
}

shaderc_compilation_status shaderc_result_get_compilation_status(Result *result)
{
    return result->status;
}

const char *shaderc_result_get_bytes(Result *result)
{
    return result->output.bytes;
}

size_t shaderc_result_get_length(Result *result)
{
    return result->output.length;
}

const char *shaderc_result_get_error_message(Result *result)
{
    return buffer_text(&result->messages);
}

size_t shaderc_result_get_num_warnings(Result *result)
{
    return result->warning_count;
}

size_t shaderc_result_get_num_errors(Result *result)
{
    return result->error_count;
}
