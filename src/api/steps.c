/* The pipeline, a step at a time. A unit or a program lives in the context that made it. */
#include "api/compile.h"
#include "api/pipeline.h"
#include "ast/clone.h"
#include "builtins/builtins.h"
#include "diag/order.h"

struct glspv_unit {
    const Results *results; /* of which it is the one unit */
};

/* Sources */

typedef struct Reading {
    const glspv_source *source;
    const glspv_options *options;
    const glspv_unit **unit; /* NULL to preprocess */
} Reading;

static glspv_status read_source(glspv_context *context, const void *arguments)
{
    const Reading *reading = arguments;
    Results *results = compile_begin(context);
    Request request;
    const char *fault =
        compile_read_request(results, &request, reading->source, 1, reading->options);
    bool is_done =
        !fault && (reading->unit ? pipeline_parse : pipeline_preprocess)(results, &request);
    const glspv_unit *unit =
        arena_copy(&context->compile_arena, &(glspv_unit){results}, sizeof *unit);
    glspv_status status = compile_end(context, is_done ? GLSPV_OK : GLSPV_COMPILE_ERROR, fault);
    if (is_done && reading->unit)
        *reading->unit = unit;
    return status;
}

glspv_status glspv_preprocess(glspv_context *context, const glspv_source *source,
                              const glspv_options *options, const char **text)
{
    if (!text)
        return GLSPV_INVALID_ARGUMENT;
    glspv_status status = compile_run(context, read_source, &(Reading){source, options, NULL});
    *text = status == GLSPV_OK ? glspv_get_preprocessed(context, 0) : NULL;
    return status;
}

glspv_status glspv_parse(glspv_context *context, const glspv_source *source,
                         const glspv_options *options, const glspv_unit **unit)
{
    if (!unit)
        return GLSPV_INVALID_ARGUMENT;
    *unit = NULL;
    return compile_run(context, read_source, &(Reading){source, options, unit});
}

/* Linking */

typedef struct Linking {
    const glspv_unit *const *units;
    size_t unit_count;
    const glspv_options *options;
} Linking;

static Unit *unit_of(const glspv_unit *unit)
{
    return unit->results->units.items[0];
}

static const char *check_units(const glspv_context *context, const Linking *linking)
{
    if (!linking->units || linking->unit_count == 0)
        return "there are no units";
    for (size_t i = 0; i < linking->unit_count; i++) {
        const glspv_unit *unit = linking->units[i];
        if (!unit || unit->results->units.count != 1)
            return "a unit is NULL, or has been used up";
        if (i > 0 && unit->results == &context->results)
            return "only the first unit may belong to the context that links";
    }
    return NULL;
}

/* What decides how a unit's declarations are laid out and gathered must hold for the program. */
static bool agree(const glspv_unit *a, const glspv_unit *b)
{
    const Target *first = &unit_of(a)->dialect.target, *second = &unit_of(b)->dialect.target;
    return first->client == second->client && first->is_relaxed == second->is_relaxed &&
           a->results->types.packs_like_hlsl == b->results->types.packs_like_hlsl;
}

/* The first unit of a stage speaks for it, so it takes on the highest versions among them. */
static void raise_versions(const Results *results, const Target *added, Stage stage)
{
    Unit *const *first = results->units.items;
    while ((*first)->dialect.stage != stage)
        first++;
    Target *target = &(*first)->dialect.target;
    if (target->spirv_version < added->spirv_version)
        target->spirv_version = added->spirv_version;
    if (target->vulkan_minor < added->vulkan_minor)
        target->vulkan_minor = added->vulkan_minor;
}

static bool gather_units(glspv_context *context, const Linking *linking)
{
    Results *results = &context->results;
    Compilation *compilation = &results->compilation;
    results->types.packs_like_hlsl = linking->units[0]->results->types.packs_like_hlsl;
    for (size_t i = results->units.count; i < linking->unit_count; i++) {
        const glspv_unit *original = linking->units[i];
        if (!agree(linking->units[0], original)) {
            diag_report(compilation->diagnostics, NO_LOCATION, DIAG_units_disagree);
            return false;
        }
        Unit *unit = clone_unit(compilation, &original->results->compilation, unit_of(original),
                                builtin_cloners(), &context->scratch);
        arena_reset(&context->scratch);
        if (!unit) {
            diag_report(compilation->diagnostics, NO_LOCATION, DIAG_program_size_limit,
                        MAX_SOURCE_SIZE >> 20);
            return false;
        }
        VECTOR_PUSH(compilation->arena, &results->units, unit);
        raise_versions(results, &unit->dialect.target, unit->dialect.stage);
    }
    return true;
}

/* Starts a step that goes on with what the context holds. */
static void resume(Results *results)
{
    results->diagnostics =
        (Diagnostics){.arena = results->compilation.arena, .regions = results->diagnostics.regions};
    results->module_count = 0;
}

static glspv_status link(glspv_context *context, const void *arguments)
{
    const Linking *linking = arguments;
    Results *results = &context->results;
    const char *fault = check_units(context, linking);
    if (!fault && linking->units[0]->results == results)
        resume(results);
    else
        compile_begin(context);
    Request request;
    fault = fault ? fault : request_read_options(&request, linking->options);
    fault = fault ? fault : compile_configure(results, &request);
    bool is_done = !fault && gather_units(context, linking) && pipeline_link(results, &request) &&
                   pipeline_check_unmapped(results, &request);
    results->units.count = 0;
    results->stage_count = is_done ? results->stage_count : 0;
    results->progress = is_done ? PROGRAM_LINKED : NO_PROGRAM;
    results->link_diagnostics = results->diagnostics;
    return compile_end(context, is_done ? GLSPV_OK : GLSPV_LINK_ERROR, fault);
}

glspv_status glspv_link(glspv_context *context, const glspv_unit *const *units, size_t unit_count,
                        const glspv_options *options, glspv_program **program)
{
    if (!program)
        return GLSPV_INVALID_ARGUMENT;
    glspv_status status = compile_run(context, link, &(Linking){units, unit_count, options});
    *program = status == GLSPV_OK ? &context->program : NULL;
    return status;
}

/* Programs */

typedef struct Step {
    const glspv_options *options;
    glspv_numbering numbering;
    glspv_stage stage;
} Step;

static const char *start_step(Results *results, Request *request, const Step *step)
{
    resume(results);
    const char *fault = request_read_options(request, step->options);
    return fault ? fault : report_configure(&results->diagnostics, &request->options);
}

static glspv_status map(glspv_context *context, const void *arguments)
{
    const Step *step = arguments;
    Results *results = &context->results;
    Request request;
    const char *fault = start_step(results, &request, step);
    if (!fault && results->progress == PROGRAM_MAPPED)
        fault = "the program has been mapped already";
    if (!fault && (unsigned)step->numbering > GLSPV_NUMBER_ACROSS_STAGES)
        fault = "the numbering is not a glspv_numbering";
    if (fault)
        return compile_end(context, GLSPV_OK, fault);
    bool is_done = pipeline_map(results, &request, step->numbering);
    diag_drop_repeated(&results->diagnostics, &results->link_diagnostics, &context->scratch);
    results->stage_count = is_done ? results->stage_count : 0;
    results->progress = is_done ? PROGRAM_MAPPED : NO_PROGRAM;
    return compile_end(context, is_done ? GLSPV_OK : GLSPV_LINK_ERROR, NULL);
}

static glspv_status generate(glspv_context *context, const void *arguments)
{
    const Step *step = arguments;
    Results *results = &context->results;
    Request request;
    const char *fault = start_step(results, &request, step);
    const Unit *stage = NULL;
    for (uint32_t i = 0; i < results->stage_count; i++) {
        if (public_stage(results->stages[i]->dialect.stage) == step->stage)
            stage = results->stages[i];
    }
    if (!fault && !stage)
        fault = "the program has no such stage";
    if (fault)
        return compile_end(context, GLSPV_OK, fault);
    request_spare_stripping(&request);
    results->module_count = pipeline_generate(results, &request, stage, results->modules);
    return compile_end(context, results->module_count ? GLSPV_OK : GLSPV_COMPILE_ERROR, NULL);
}

static glspv_status run_step(const glspv_program *program, Job *job, Step step)
{
    if (!program || program->context->results.progress == NO_PROGRAM)
        return GLSPV_INVALID_ARGUMENT;
    return compile_run(program->context, job, &step);
}

glspv_status glspv_map(glspv_program *program, glspv_numbering numbering,
                       const glspv_options *options)
{
    return run_step(program, map, (Step){.options = options, .numbering = numbering});
}

glspv_status glspv_generate(glspv_program *program, glspv_stage stage, const glspv_options *options,
                            const glspv_module **module)
{
    if (!module)
        return GLSPV_INVALID_ARGUMENT;
    glspv_status status = run_step(program, generate, (Step){.options = options, .stage = stage});
    *module = status == GLSPV_OK ? glspv_get_module(program->context, 0) : NULL;
    return status;
}
