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

static bool can_reflect(const Results *results, glspv_reflection_format format, uint32_t flags)
{
    const uint32_t known_flags = GLSPV_REFLECT_SHARED_STD140_SSBO * 2 - 1;
    if (results->stage_count == 0 || (flags & ~known_flags))
        return false;
    return format == GLSPV_REFLECTION_GLSLANG ||
           (format == GLSPV_REFLECTION_JSON && results->module_count > 0);
}

static const char *write_reflection(glspv_context *context, glspv_reflection_format format,
                                    uint32_t flags)
{
    const Results *results = &context->results;
    Program program = {&results->compilation, results->stages, results->stage_count};
    ReportOptions options = report_options(flags);
    Text out = {.arena = &context->reflection_arena};
    if (format == GLSPV_REFLECTION_JSON)
        reflect_write_json(&out, &context->scratch, &program);
    else
        reflect_write_report(&out, &context->scratch, &program, &options);
    return text_string(&out);
}

glspv_status glspv_format_reflection(glspv_context *context, glspv_reflection_format format,
                                     uint32_t flags, const char **text)
{
    if (!text)
        return GLSPV_INVALID_ARGUMENT;
    *text = "";
    if (!context || !can_reflect(&context->results, format, flags))
        return GLSPV_INVALID_ARGUMENT;
    arena_reset(&context->reflection_arena);
    if (setjmp(context->out_of_memory)) {
        arena_reset(&context->reflection_arena);
        arena_reset(&context->scratch);
        return GLSPV_OUT_OF_MEMORY;
    }
    *text = write_reflection(context, format, flags);
    arena_reset(&context->scratch);
    return GLSPV_OK;
}
