/* The analysis of a source, and the questions that it answers. */
#include "query/analysis/analysis.h"

#include "api/compile.h"
#include "api/pipeline.h"
#include "index/index.h"

typedef struct Analyzing {
    const glspv_source *source;
    const glspv_options *options;
    const glspv_analysis **analysis;
} Analyzing;

/* After a syntax error the parser passes over much, so that one mistake gets one message. That
 * reading gives the diagnostics; this one, whose own are dropped, makes out all that it can. */
static Compilation *salvage(const Compilation *first, Request *request)
{
    Results *again = ARENA_NEW(first->arena, Results);
    results_begin(again, first->arena);
    again->compilation.limits = first->limits;
    index_attach(&again->compilation);
    index_mend(&again->compilation, first->index);
    /* With so many, nothing is spent on explaining further errors, or on warnings. */
    again->diagnostics.error_count = 1000;
    request->salvages = true;
    pipeline_parse(again, request);
    return &again->compilation;
}

static glspv_status analyze(glspv_context *context, const void *arguments)
{
    const Analyzing *analyzing = arguments;
    Results *results = compile_begin(context);
    Request request;
    const char *fault =
        compile_read_request(results, &request, analyzing->source, 1, analyzing->options);
    if (fault)
        return compile_end(context, GLSPV_OK, fault);
    Compilation *compilation = &results->compilation;
    index_attach(compilation);
    bool is_sound = pipeline_parse(results, &request);
    const Diagnostics *diagnostics = &results->diagnostics;
    bool has_had_enough = !is_sound && diagnostics->error_count == diagnostics->max_errors;
    if (index_is_partial(compilation->index) || has_had_enough)
        compilation = salvage(compilation, &request);
    results->analysis = analysis_make(compilation);
    glspv_status status = compile_end(context, is_sound ? GLSPV_OK : GLSPV_COMPILE_ERROR, NULL);
    *analyzing->analysis = analysis_results(results->analysis);
    return status;
}

glspv_status glspv_analyze(glspv_context *context, const glspv_source *source,
                           const glspv_options *options, const glspv_analysis **analysis)
{
    if (!analysis)
        return GLSPV_INVALID_ARGUMENT;
    *analysis = NULL;
    return compile_run(context, analyze, &(Analyzing){source, options, analysis});
}

typedef struct Describing {
    const glspv_symbol *symbol;
    const glspv_description **description;
} Describing;

static glspv_status describe(glspv_context *context, const void *arguments)
{
    const Describing *describing = arguments;
    Arena *arena = &context->text_arenas[TEXT_DESCRIPTION];
    arena_reset(arena);
    if (context->results.analysis && describing->symbol)
        *describing->description =
            analysis_describe(context->results.analysis, describing->symbol, arena);
    return *describing->description ? GLSPV_OK : GLSPV_INVALID_ARGUMENT;
}

glspv_status glspv_describe(glspv_context *context, const glspv_symbol *symbol,
                            const glspv_description **description)
{
    if (!description)
        return GLSPV_INVALID_ARGUMENT;
    *description = NULL;
    return context_run(context, describe, &(Describing){symbol, description});
}

static glspv_status write_expansion(glspv_context *context, const void *call, Text *out)
{
    const Analysis *analysis = context->results.analysis;
    return analysis && call && analysis_expand(analysis, call, out) ? GLSPV_OK
                                                                    : GLSPV_INVALID_ARGUMENT;
}

glspv_status glspv_expand(glspv_context *context, const glspv_region *call, const char **text)
{
    return context_write(context, TEXT_DESCRIPTION, write_expansion, call, text);
}
