/* The pipeline: parse each unit, link each stage and then the program, and generate each stage. */
#include "api/compile.h"

#include "api/debug.h"
#include "api/mapping.h"
#include "api/modules.h"
#include "api/report.h"
#include "api/request.h"
#include "codegen/codegen.h"
#include "diag/order.h"
#include "link/link.h"
#include "lint/lint.h"
#include "parse/parse.h"

typedef VECTOR(Unit *) Units;

/* Tool 13, with the version of GENERATOR_GLSLANG. */
enum { GENERATOR_SHADERC = 0x000D000B };

Results *compile_begin(glspv_context *context)
{
    context_clear(context);
    Results *results = &context->results;
    Arena *arena = &context->compile_arena;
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
    return results;
}

static bool has_failed(const Compilation *compilation)
{
    return compilation->diagnostics->error_count > 0;
}

static const SourceFile *add_source(Compilation *compilation, const glspv_source *source)
{
    const SourceFile *file =
        source_add_file(compilation->sources, source->name, source->text ? source->text : "",
                        source->length, NO_LOCATION);
    compilation->diagnostics->subject = file->name;
    return file;
}

/* What is wrong with a whole stage is put down to its first source. */
static void turn_to_stage(Compilation *compilation, const Request *request, Stage stage)
{
    const glspv_source *source = request->sources;
    while (request_stage(source) != stage)
        source++;
    compilation->diagnostics->subject =
        arena_copy_string(compilation->arena, source->name, strlen(source->name));
}

static glspv_status preprocess_sources(Results *results, Request *request)
{
    Compilation *compilation = &results->compilation;
    PreprocessOptions options = request_preprocess_options(request, compilation->arena);
    for (size_t i = 0; i < request->source_count; i++) {
        const SourceFile *file = add_source(compilation, &request->sources[i]);
        options.stage = request_stage(&request->sources[i]);
        Text text = {.arena = compilation->arena};
        preprocessor_print(preprocessor_create(compilation, file, &options), file, &text);
        VECTOR_PUSH(compilation->arena, &results->preprocessed, text_string(&text));
    }
    if (!has_failed(compilation))
        return GLSPV_OK;
    results->preprocessed.count = 0;
    return GLSPV_COMPILE_ERROR;
}

const char *glspv_get_preprocessed(const glspv_context *context, size_t source_index)
{
    if (!context || source_index >= context->results.preprocessed.count)
        return NULL;
    return context->results.preprocessed.items[source_index];
}

static void parse_sources(Compilation *compilation, Request *request, Units by_stage[STAGE_COUNT])
{
    PreprocessOptions preprocess_options = request_preprocess_options(request, compilation->arena);
    ParseOptions parse_options = {
        .auto_map_locations = request_has(request, GLSPV_AUTO_MAP_LOCATIONS),
        .auto_map_bindings = request_has(request, GLSPV_AUTO_MAP_BINDINGS),
    };
    for (size_t i = 0; i < request->source_count && !compilation->diagnostics->stopped; i++) {
        const SourceFile *file = add_source(compilation, &request->sources[i]);
        Stage stage = request_stage(&request->sources[i]);
        preprocess_options.stage = stage;
        Preprocessor *preprocessor = preprocessor_create(compilation, file, &preprocess_options);
        Unit *unit = parse_unit(compilation, preprocessor, &parse_options);
        uint32_t reported = compilation->diagnostics->list.count;
        link_check_unit(compilation, unit);
        if (unit->dialect.target.is_library)
            link_check_library(compilation, unit);
        diag_merge_by_position(compilation->diagnostics, reported, compilation->sources);
        if (request->options.limit_count && !has_failed(compilation))
            link_check_control_limits(compilation, unit);
        if ((request->options.warning_count || request->options.warning_error_count) &&
            !has_failed(compilation))
            lint_unit(compilation, unit);
        VECTOR_PUSH(compilation->arena, &by_stage[stage], unit);
    }
}

/* The linked stages, in pipeline order. */
static Units link_units(Compilation *compilation, const Request *request,
                        const Units by_stage[STAGE_COUNT])
{
    LinkOptions options = {
        .keep_uncalled = request_has(request, GLSPV_KEEP_UNCALLED),
        .inverts_y = request_has(request, GLSPV_INVERT_Y),
        .combines_textures = request_has(request, GLSPV_AUTO_SAMPLED_TEXTURES),
        .requires_matching_outputs = request_has(request, GLSPV_REQUIRE_MATCHING_OUTPUTS),
        .removes_unused_varyings = request_has(request, GLSPV_REMOVE_UNUSED_VARYINGS),
        .mapping = mapping_of(&request->options, compilation->arena),
    };
    Units stages = {0};
    for (const Units *units = by_stage; units < by_stage + STAGE_COUNT; units++) {
        if (units->count == 0)
            continue;
        turn_to_stage(compilation, request, (Stage)(units - by_stage));
        Unit *stage = link_stage(compilation, units->items, units->count, &options);
        VECTOR_PUSH(compilation->arena, &stages, stage);
    }
    if (!has_failed(compilation))
        link_program(compilation, stages.items, stages.count, &options);
    return stages;
}

static void generate_modules(Results *results, const Request *request, const Units *stages)
{
    CodegenOptions options = {
        .entry_point = request->options.entry_point ? request->options.entry_point : "main",
        .generator =
            request_has(request, GLSPV_SHADERC_CONVENTIONS) ? GENERATOR_SHADERC : GENERATOR_GLSLANG,
    };
    for (uint32_t i = 0; i < stages->count; i++) {
        const Unit *stage = stages->items[i];
        turn_to_stage(&results->compilation, request, stage->dialect.stage);
        options.debug = request_debug_options(request, stage, results->compilation.arena);
        Words words = codegen_stage(&results->compilation, stage, &options);
        if (has_failed(&results->compilation))
            return;
        results->modules[i] =
            (glspv_module){public_stage(stage->dialect.stage), words.items, words.count};
        if (request_optimizes(request) &&
            !module_optimize(&results->compilation, request, &results->modules[i]))
            return;
    }
    results->module_count = stages->count;
}

static void keep_units(Results *results, const Units by_stage[STAGE_COUNT])
{
    for (const Units *units = by_stage; units < by_stage + STAGE_COUNT; units++) {
        for (uint32_t i = 0; i < units->count; i++)
            VECTOR_PUSH(results->compilation.arena, &results->unlinked, units->items[i]);
    }
}

static glspv_status run_pipeline(Results *results, Request *request)
{
    Compilation *compilation = &results->compilation;
    if (request_has(request, GLSPV_PREPROCESS_ONLY))
        return preprocess_sources(results, request);

    Units by_stage[STAGE_COUNT] = {0};
    parse_sources(compilation, request, by_stage);
    if (has_failed(compilation))
        return GLSPV_COMPILE_ERROR;
    if (request_has(request, GLSPV_CHECK_UNITS_ONLY)) {
        keep_units(results, by_stage);
        return GLSPV_OK;
    }

    Units stages = link_units(compilation, request, by_stage);
    if (has_failed(compilation))
        return GLSPV_LINK_ERROR;
    results->stages = stages.items;
    results->stage_count = stages.count;

    if (request->options.target != GLSPV_TARGET_NONE)
        generate_modules(results, request, &stages);
    return has_failed(compilation) ? GLSPV_COMPILE_ERROR : GLSPV_OK;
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
    const char *fault =
        request_read(&request, arguments->sources, arguments->source_count, arguments->options);
    if (!fault)
        fault = request_limits(&request, &results->compilation);
    results->types.packs_like_hlsl = request_has(&request, GLSPV_HLSL_OFFSETS);
    if (!fault)
        fault = report_configure(&results->diagnostics, &request.options);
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
