/* What can be typed at a cursor. */
#include "api/compile.h"
#include "api/pipeline.h"

typedef struct Completing {
    const glspv_source *source;
    const glspv_options *options;
    const glspv_cursor *cursor;
    const glspv_completion **completion;
} Completing;

static glspv_status complete(glspv_context *context, const void *arguments)
{
    const Completing *completing = arguments;
    Results *results = compile_begin(context);
    Request request;
    const char *fault =
        compile_read_request(results, &request, completing->source, 1, completing->options);
    if (fault || !completing->cursor)
        return compile_end(context, GLSPV_OK, fault ? fault : "the cursor is NULL");
    /* Unfinished text is wrong by nature. Its diagnostics are dropped, and none may stop it. */
    Diagnostics dropped = {
        .arena = results->diagnostics.arena, .omits_advice = true, .hides_warnings = true};
    results->compilation.diagnostics = arena_copy(dropped.arena, &dropped, sizeof dropped);
    const glspv_completion *completion = pipeline_complete(results, &request, completing->cursor);
    results->compilation.diagnostics = &results->diagnostics;
    glspv_status status = compile_end(context, GLSPV_OK,
                                      completion ? NULL : "the cursor is past the end of its file");
    *completing->completion = completion;
    return status;
}

glspv_status glspv_complete(glspv_context *context, const glspv_source *source,
                            const glspv_options *options, const glspv_cursor *cursor,
                            const glspv_completion **completion)
{
    if (!completion)
        return GLSPV_INVALID_ARGUMENT;
    *completion = NULL;
    return compile_run(context, complete, &(Completing){source, options, cursor, completion});
}
