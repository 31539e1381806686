/* Runs the passes of each step, in their order. */
#include "api/pipeline.h"

#include "api/compile.h"
#include "api/mapping.h"
#include "api/request.h"
#include "check/check.h"
#include "check/lint/lint.h"
#include "check/uniformity/uniformity.h"
#include "codegen/codegen.h"
#include "diag/order.h"
#include "link/link.h"
#include "lower/lower.h"
#include "lower/quirks.h"
#include "map/map.h"
#include "parse/parse.h"
#include "query/complete/complete.h"

/* Tool 13, with the version of GENERATOR_GLSLANG. */
enum { GENERATOR_SHADERC = 0x000D000B };

static bool is_sound(const Compilation *compilation)
{
    return compilation->diagnostics->error_count == 0;
}

static SourceString string_of(const glspv_source *source)
{
    return (SourceString){source->name, source->text ? source->text : "", source->length};
}

/* The source, and the further strings. */
static SourceString *strings_of(Arena *arena, const Request *request, size_t index)
{
    size_t count = 1 + request->options.more_string_count;
    SourceString *strings = ARENA_ARRAY(arena, SourceString, count);
    for (size_t i = 0; i < count; i++)
        strings[i] =
            string_of(i ? &request->options.more_strings[i - 1] : &request->sources[index]);
    return strings;
}

static const SourceFile *add_source(Compilation *compilation, const Request *request, size_t index)
{
    const SourceFile *file =
        source_add_strings(compilation->sources, strings_of(compilation->arena, request, index),
                           1 + request->options.more_string_count);
    compilation->diagnostics->subject = file->name;
    return file;
}

/* What is wrong with a whole stage is put down to its first source. */
static void turn_to_stage(Compilation *compilation, const Unit *first)
{
    compilation->diagnostics->subject = source_file_at(compilation->sources, first->start)->name;
}

bool pipeline_preprocess(Results *results, Request *request)
{
    Compilation *compilation = &results->compilation;
    PreprocessOptions options = request_preprocess_options(request, compilation->arena);
    for (size_t i = 0; i < request->source_count; i++) {
        const SourceFile *file = add_source(compilation, request, i);
        options.stage = request_stage(&request->sources[i]);
        Text text = {.arena = compilation->arena};
        preprocessor_print(preprocessor_create(compilation, file, &options), file, &text);
        VECTOR_PUSH(compilation->arena, &results->preprocessed, text_string(&text));
    }
    if (!is_sound(compilation))
        results->preprocessed.count = 0;
    return is_sound(compilation);
}

static void check_unit(Compilation *compilation, const Request *request, Unit *unit)
{
    uint32_t reported = compilation->diagnostics->list.count;
    check_unit_overlaps(compilation, unit);
    if (unit->dialect.target.is_library)
        check_library(compilation, unit);
    diag_merge_by_position(compilation->diagnostics, reported, compilation->sources);
    if (request->options.limit_count && is_sound(compilation))
        check_control_limits(compilation, unit);
    if (is_sound(compilation))
        lint_unit(compilation, unit);
    if (is_sound(compilation))
        check_uniformity(compilation, unit);
}

/* By stage, and within a stage as they came. */
static void sort_units(Arena *arena, Results *results)
{
    Unit **sorted = ARENA_ARRAY(arena, Unit *, results->units.count);
    uint32_t count = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        for (uint32_t i = 0; i < results->units.count; i++) {
            if (results->units.items[i]->dialect.stage == stage)
                sorted[count++] = results->units.items[i];
        }
    }
    results->units.items = sorted;
    results->units.capacity = count;
}

static ParseOptions parse_options_of(const Request *request)
{
    return (ParseOptions){
        .auto_map_locations = request_has(request, GLSPV_AUTO_MAP_LOCATIONS),
        .auto_map_bindings = request_has(request, GLSPV_AUTO_MAP_BINDINGS),
        .salvages = request->salvages,
    };
}

const glspv_completion *pipeline_complete(Results *results, Request *request,
                                          const glspv_cursor *cursor)
{
    Compilation *compilation = &results->compilation;
    CompletionRequest question = {
        .cursor = cursor,
        .strings = strings_of(compilation->arena, request, 0),
        .string_count = 1 + request->options.more_string_count,
        .preprocess_options = request_preprocess_options(request, compilation->arena),
        .parse_options = parse_options_of(request),
    };
    question.preprocess_options.stage = request_stage(request->sources);
    return complete_unit(compilation, &question);
}

bool pipeline_parse(Results *results, Request *request)
{
    Compilation *compilation = &results->compilation;
    PreprocessOptions preprocess_options = request_preprocess_options(request, compilation->arena);
    ParseOptions parse_options = parse_options_of(request);
    results->types.packs_like_hlsl = request_has(request, GLSPV_HLSL_OFFSETS);
    for (size_t i = 0; i < request->source_count && !compilation->diagnostics->stopped; i++) {
        const SourceFile *file = add_source(compilation, request, i);
        preprocess_options.stage = request_stage(&request->sources[i]);
        Preprocessor *preprocessor = preprocessor_create(compilation, file, &preprocess_options);
        Unit *unit = parse_unit(compilation, preprocessor, &parse_options);
        unit->start = file->start;
        unit->flags |= request_has(request, GLSPV_INVERT_Y) ? UNIT_INVERTS_Y : 0U;
        check_unit(compilation, request, unit);
        VECTOR_PUSH(compilation->arena, &results->units, unit);
    }
    if (!is_sound(compilation))
        results->units.count = 0;
    if (results->units.count > 1)
        sort_units(compilation->arena, results);
    return is_sound(compilation);
}

/* NULL if the units make no stage. */
static Unit *make_stage(Compilation *compilation, const Request *request, Unit *const *units,
                        uint32_t count)
{
    turn_to_stage(compilation, units[0]);
    Unit *stage = link_units(compilation, units, count);
    if (!stage)
        return NULL;
    /* These see uncalled functions too. */
    check_stage_rules(compilation, stage);
    if (stage->flags & UNIT_HAS_PRECISE)
        lower_precise(compilation, stage);
    if (stage->dialect.stage == STAGE_GEOMETRY)
        quirk_shrink_unread_vertices(compilation, stage);

    link_calls(compilation, stage,
               request_has(request, GLSPV_KEEP_UNCALLED) || stage->dialect.target.is_library);
    lower_heap_arguments(compilation, stage);
    if (dialect_makes_spirv(&stage->dialect))
        lower_image_formats(compilation, stage);
    if (stage->flags & UNIT_TRANSFORM_FEEDBACK)
        link_feedback(compilation, stage);
    return stage;
}

static void apply_relaxed_rules(Compilation *compilation, const Request *request,
                                Unit *const *stages, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        lower_opaque_members(compilation, stages[i]);
    Mapping mapping = mapping_of(&request->options, compilation->arena);
    if (is_sound(compilation))
        lower_loose_uniforms(compilation, stages, count, &mapping);
}

static void make_program(Compilation *compilation, const Request *request, Unit *const *stages,
                         uint32_t count)
{
    link_stages(compilation, stages, count);
    if (stages[0]->dialect.target.is_relaxed)
        apply_relaxed_rules(compilation, request, stages, count);
    VaryingOptions varyings = {
        .requires_matching_outputs = request_has(request, GLSPV_REQUIRE_MATCHING_OUTPUTS),
        .removes_unused_varyings = request_has(request, GLSPV_REMOVE_UNUSED_VARYINGS),
    };
    if (varyings.requires_matching_outputs || varyings.removes_unused_varyings)
        link_varyings(compilation, stages, count, varyings);
    for (uint32_t i = 0; i < count; i++) {
        quirk_make_locals(compilation, stages[i]);
        if (stages[i]->flags & UNIT_INVERTS_Y)
            lower_inverted_y(compilation, stages[i]);
        if (request_has(request, GLSPV_AUTO_SAMPLED_TEXTURES))
            lower_separate_textures(compilation, stages[i]);
    }
}

bool pipeline_link(Results *results, const Request *request)
{
    Compilation *compilation = &results->compilation;
    if (results->units.count > 1)
        sort_units(compilation->arena, results);
    Unit **units = results->units.items, **end = units + results->units.count;
    results->units.count = 0;
    Unit **stages = ARENA_ARRAY(compilation->arena, Unit *, STAGE_COUNT);
    uint32_t stage_count = 0;
    for (Unit **next = units; units < end; units = next) {
        while (next < end && (*next)->dialect.stage == units[0]->dialect.stage)
            next++;
        stages[stage_count++] = make_stage(compilation, request, units, (uint32_t)(next - units));
    }
    if (!is_sound(compilation))
        return false;
    make_program(compilation, request, stages, stage_count);
    results->stages = stages;
    results->stage_count = stage_count;
    results->tree_bytes = arena_used(compilation->arena);
    return is_sound(compilation);
}

bool pipeline_map(Results *results, const Request *request, glspv_numbering numbering)
{
    Compilation *compilation = &results->compilation;
    Mapping mapping = mapping_of(&request->options, compilation->arena);
    mapping.spans_stages = numbering == GLSPV_NUMBER_ACROSS_STAGES;
    map_program(compilation, results->stages, results->stage_count, &mapping);
    results->reflection = NULL;
    return is_sound(compilation);
}

bool pipeline_check_unmapped(Results *results, const Request *request)
{
    Compilation *compilation = &results->compilation;
    Mapping mapping = mapping_of(&request->options, compilation->arena);
    map_check_explicit(compilation, results->stages, results->stage_count, &mapping);
    return is_sound(compilation);
}

bool pipeline_generate(Results *results, const Request *request, const Unit *stage,
                       glspv_module *module)
{
    Compilation *compilation = &results->compilation;
    CodegenOptions options = {
        .entry_point = request->options.entry_point ? request->options.entry_point : "main",
        .generator =
            request_has(request, GLSPV_SHADERC_CONVENTIONS) ? GENERATOR_SHADERC : GENERATOR_GLSLANG,
        .tree_bytes = results->tree_bytes,
        .debug = request_debug_options(request, stage, compilation->arena),
    };
    turn_to_stage(compilation, stage);
    Words words = codegen_stage(compilation, stage, &options);
    *module = (glspv_module){public_stage(stage->dialect.stage), words.items, words.count};
    if (!is_sound(compilation) ||
        (request_optimizes(request) && !module_optimize(compilation, request, module)))
        return false;
    results->unreflected[stage->dialect.stage] = *module;
    return true;
}
