/* The entry points of reflection. */
#include "api/context.h"
#include "reflect/reflect.h"

static ReportOptions report_options(uint32_t flags)
{
    return (ReportOptions){
        .strict_array_suffix = flags & GLSPV_REFLECT_STRICT_ARRAY_SUFFIX,
        .basic_array_suffix = flags & GLSPV_REFLECT_BASIC_ARRAY_SUFFIX,
        .intermediate_io = flags & GLSPV_REFLECT_INTERMEDIATE_IO,
        .separate_buffers = flags & GLSPV_REFLECT_SEPARATE_BUFFERS,
        .all_block_variables = flags & GLSPV_REFLECT_ALL_BLOCK_VARIABLES,
        .unwrap_io_blocks = flags & GLSPV_REFLECT_UNWRAP_IO_BLOCKS,
        .all_io_variables = flags & GLSPV_REFLECT_ALL_IO_VARIABLES,
        .unused_uniform_blocks = flags & GLSPV_REFLECT_SHARED_STD140_UBO,
        .unused_buffer_blocks = flags & GLSPV_REFLECT_SHARED_STD140_SSBO,
    };
}

static Program program_of(const Results *results)
{
    return (Program){&results->compilation, results->stages, results->stage_count};
}

static glspv_status describe(glspv_context *context, const void *arguments)
{
    (void)arguments;
    Results *results = &context->results;
    if (results->stage_count == 0 || !dialect_makes_spirv(&results->stages[0]->dialect) ||
        (results->module_count == 0 && results->progress == NO_PROGRAM))
        return GLSPV_INVALID_ARGUMENT;
    if (!results->reflection) {
        arena_reset(&context->reflection_arena); /* of an attempt that failed */
        Program program = program_of(results);
        results->reflection =
            reflect_describe(&context->reflection_arena, &context->scratch, &program);
    }
    if (!results->reflection)
        return GLSPV_LIMIT_EXCEEDED;
    for (uint32_t i = 0; i < COUNT_OF(results->unreflected); i++) {
        if (results->unreflected[i].words)
            reflect_add_requirements(&context->reflection_arena, results->reflection,
                                     &results->unreflected[i]);
        results->unreflected[i].words = NULL;
    }
    return GLSPV_OK;
}

glspv_status glspv_reflect(glspv_context *context, const glspv_reflection **reflection)
{
    if (!reflection)
        return GLSPV_INVALID_ARGUMENT;
    glspv_status status = context_run(context, describe, NULL);
    *reflection = status == GLSPV_OK ? context->results.reflection : NULL;
    return status;
}

static bool can_list(const Results *results, uint32_t flags)
{
    return results->stage_count > 0 && flags < GLSPV_REFLECT_SHARED_STD140_SSBO * 2;
}

static const glspv_active_resources *list_active(Arena *arena, const Results *results,
                                                 uint32_t flags)
{
    Program program = program_of(results);
    ReportOptions options = report_options(flags);
    return reflect_list_active(arena, &program, &options);
}

typedef struct Query {
    uint32_t flags;
    const glspv_active_resources **resources;
} Query;

static glspv_status describe_active(glspv_context *context, const void *arguments)
{
    const Query *query = arguments;
    if (!can_list(&context->results, query->flags))
        return GLSPV_INVALID_ARGUMENT;
    Arena *arena = &context->text_arenas[TEXT_REFLECTION];
    arena_reset(arena);
    *query->resources = list_active(arena, &context->results, query->flags);
    return *query->resources ? GLSPV_OK : GLSPV_LIMIT_EXCEEDED;
}

glspv_status glspv_reflect_active(glspv_context *context, uint32_t flags,
                                  const glspv_active_resources **resources)
{
    if (!resources)
        return GLSPV_INVALID_ARGUMENT;
    *resources = NULL;
    return context_run(context, describe_active, &(Query){flags, resources});
}

typedef struct Style {
    glspv_reflection_format format;
    uint32_t flags;
} Style;

static glspv_status write_reflection(glspv_context *context, const void *arguments, Text *out)
{
    const Style *style = arguments;
    const Results *results = &context->results;
    if (!can_list(results, style->flags))
        return GLSPV_INVALID_ARGUMENT;
    if (style->format == GLSPV_REFLECTION_GLSLANG) {
        const glspv_active_resources *resources =
            list_active(&context->scratch, results, style->flags);
        if (resources)
            reflect_write_report(out, resources);
        return resources ? GLSPV_OK : GLSPV_LIMIT_EXCEEDED;
    }
    if (style->format != GLSPV_REFLECTION_JSON)
        return GLSPV_INVALID_ARGUMENT;
    glspv_status status = describe(context, NULL);
    if (status == GLSPV_OK)
        reflect_write_json(out, &context->scratch, results->reflection);
    return status;
}

glspv_status glspv_format_reflection(glspv_context *context, glspv_reflection_format format,
                                     uint32_t flags, const char **text)
{
    return context_write(context, TEXT_REFLECTION, write_reflection, &(Style){format, flags}, text);
}
