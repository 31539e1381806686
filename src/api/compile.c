/* The frame of a compile, and the short way through the pipeline. */
#include "api/compile.h"

#include "api/pipeline.h"

void results_begin(Results *results, Arena *arena)
{
    results->names.arena = arena;
    results->types.arena = arena;
    results->diagnostics.arena = arena;
    results->compilation = (Compilation){
        .arena = arena,
        .names = &results->names,
        .sources = source_map_create(arena),
        .diagnostics = &results->diagnostics,
        .types = &results->types,
        .limits = limits_default(),
    };
}

Results *compile_begin(glspv_context *context)
{
    context_clear(context);
    results_begin(&context->results, &context->compile_arena);
    return &context->results;
}

const char *compile_configure(Results *results, const Request *request)
{
    results->compilation.limits = limits_default();
    const char *fault = request_limits(request, &results->compilation);
    return fault ? fault : report_configure(&results->diagnostics, &request->options);
}

const char *compile_read_request(Results *results, Request *request, const glspv_source *sources,
                                 size_t source_count, const glspv_options *options)
{
    const char *fault = request_read(request, sources, source_count, options);
    return fault ? fault : compile_configure(results, request);
}

const char *glspv_get_preprocessed(const glspv_context *context, size_t source_index)
{
    if (!context || source_index >= context->results.preprocessed.count)
        return NULL;
    return context->results.preprocessed.items[source_index];
}

static glspv_status run_pipeline(Results *results, Request *request)
{
    if (request_has(request, GLSPV_PREPROCESS_ONLY))
        return pipeline_preprocess(results, request) ? GLSPV_OK : GLSPV_COMPILE_ERROR;
    if (!pipeline_parse(results, request))
        return GLSPV_COMPILE_ERROR;
    if (request_has(request, GLSPV_CHECK_UNITS_ONLY))
        return GLSPV_OK;
    /* Mapping has errors of its own to report, also after those between the stages. */
    pipeline_link(results, request);
    if (!results->stage_count || !pipeline_map(results, request, GLSPV_NUMBER_BY_STAGE)) {
        results->stage_count = 0;
        return GLSPV_LINK_ERROR;
    }
    if (request->options.target == GLSPV_TARGET_NONE)
        return GLSPV_OK;
    request_spare_stripping(request);
    for (uint32_t i = 0; i < results->stage_count; i++) {
        if (!pipeline_generate(results, request, results->stages[i], &results->modules[i]))
            return GLSPV_COMPILE_ERROR;
    }
    results->module_count = results->stage_count;
    return GLSPV_OK;
}

/* Only now can the text of the compile before go, as it may have been a source of this one. */
static void keep_preprocessed(glspv_context *context)
{
    arena_reset(&context->preprocessed_arena);
    for (uint32_t i = 0; i < context->results.preprocessed.count; i++) {
        const char **text = &context->results.preprocessed.items[i];
        *text = arena_copy_string(&context->preprocessed_arena, *text, strlen(*text));
    }
}

glspv_status compile_end(glspv_context *context, glspv_status status, const char *fault)
{
    if (fault)
        diag_report(&context->results.diagnostics, NO_LOCATION, DIAG_invalid_api_argument, fault);
    report_publish(&context->results);
    keep_preprocessed(context);
    return fault ? GLSPV_INVALID_ARGUMENT : status;
}

glspv_status compile_run(glspv_context *context, Job *job, const void *arguments)
{
    glspv_status status = context_run(context, job, arguments);
    if (status == GLSPV_OUT_OF_MEMORY)
        context_clear(context);
    return status;
}

typedef struct Arguments {
    const glspv_source *sources;
    size_t source_count;
    const glspv_options *options;
} Arguments;

static glspv_status compile(glspv_context *context, const void *job_arguments)
{
    const Arguments *arguments = job_arguments;
    Results *results = compile_begin(context);
    Request request;
    const char *fault = compile_read_request(results, &request, arguments->sources,
                                             arguments->source_count, arguments->options);
    return compile_end(context, fault ? GLSPV_OK : run_pipeline(results, &request), fault);
}

glspv_status glspv_compile(glspv_context *context, const glspv_source *sources, size_t source_count,
                           const glspv_options *options)
{
    return compile_run(context, compile, &(Arguments){sources, source_count, options});
}

size_t glspv_module_count(const glspv_context *context)
{
    return context ? context->results.module_count : 0;
}

const glspv_module *glspv_get_module(const glspv_context *context, size_t index)
{
    return index < glspv_module_count(context) ? &context->results.modules[index] : NULL;
}
