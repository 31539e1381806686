/* The steps on a whole program: linking, mapping and reflecting. */
#include "compat/glslang/log.h"
#include "compat/glslang/process.h"
#include "compat/glslang/program.h"

enum {
    MAPPING_FLAGS = GLSPV_AUTO_MAP_LOCATIONS | GLSPV_AUTO_MAP_BINDINGS,
    /* What one shader asks for, the program gets. */
    PROGRAM_FLAGS = MAPPING_FLAGS | GLSPV_BINDINGS_PER_KIND | GLSPV_AUTO_SAMPLED_TEXTURES,
    /* glslang reads these only as it generates, and a unit holds them. */
    UNIT_FLAGS = GLSPV_NAN_CLAMP | GLSPV_DISCARD_TERMINATES
};

/* The first shader's options, with what the others add. */
typedef struct ProgramOptions {
    ShaderOptions first;
    TextBuffer shifts, default_sets;
} ProgramOptions;

static uint64_t flags_of(int messages)
{
    return (messages & GLSLANG_MSG_KEEP_UNCALLED_BIT ? GLSPV_KEEP_UNCALLED : 0U) |
           (messages & GLSLANG_MSG_LINK_TIME_OPTIMIZATION_BIT ? GLSPV_REMOVE_UNUSED_VARYINGS : 0U) |
           (messages & GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT ? GLSPV_REQUIRE_MATCHING_OUTPUTS
                                                               : 0U);
}

/* NULL when out of memory. */
static const glspv_options *gather_options(const Program *program, ProgramOptions *storage)
{
    storage->shifts = storage->default_sets = (TextBuffer){0};
    glspv_options *options = shader_options(program_shader(program, 0), &storage->first);
    options->flags |= flags_of(program->messages);
    bool is_complete = true;
    for (size_t i = 0; program_shader(program, i); i++) {
        const Shader *shader = program_shader(program, i);
        is_complete &= shader_is_complete(shader);
        options->flags |= shader->flags & PROGRAM_FLAGS;
        if (shader != program->stages[shader->stage - GLSPV_STAGE_VERTEX].leader)
            continue;
        if (shader->shifts.length)
            buffer_append(&storage->shifts, shader->shifts.bytes, shader->shifts.length);
        if (shader->default_sets.length)
            buffer_append(&storage->default_sets, shader->default_sets.bytes,
                          shader->default_sets.length);
    }
    options->binding_shifts = (const void *)storage->shifts.bytes;
    options->binding_shift_count = storage->shifts.length / sizeof(glspv_binding_shift);
    options->default_sets = (const void *)storage->default_sets.bytes;
    options->default_set_count = storage->default_sets.length / sizeof(glspv_default_set);
    is_complete &= !storage->shifts.is_out_of_memory && !storage->default_sets.is_out_of_memory;
    return is_complete ? options : NULL;
}

static bool finish_step(Program *program, ProgramOptions *storage, glspv_status status)
{
    buffer_destroy(&storage->shifts);
    buffer_destroy(&storage->default_sets);
    if (status != GLSPV_OK)
        program->linked = NULL;
    return log_step(&program->logs[LOG_MESSAGES], program->context, status, program->messages,
                    !(program->messages & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT));
}

static const char *fault_of(const Program *program)
{
    if (program->has_tried_linking)
        return "a program can be linked only once";
    for (size_t i = 0; program_shader(program, i); i++) {
        const Shader *shader = program_shader(program, i);
        if (!shader->is_parsed)
            return "a shader has not been parsed, or has errors";
        if ((shader->flags ^ shader->input.flags) & UNIT_FLAGS)
            return "this library is glspv, which needs setNanMinMaxClamp and setDiscardIsTerminate "
                   "before parse";
    }
    return program->shaders.is_out_of_memory ? "out of memory" : NULL;
}

/* Copying a unit takes a fifth of a compile, and few shaders go into a second program. So the
 * program takes over the context of its first shader, unless that shader has been linked before. */
static glspv_status link_units(Program *program, const glspv_options *options)
{
    size_t count = program->shaders.length / sizeof(Shader *);
    Parsed *loans = malloc(count * (sizeof *loans + sizeof(glspv_unit *)));
    if (!loans)
        return GLSPV_OUT_OF_MEMORY;
    const glspv_unit **units = (void *)(loans + count);
    bool has_all = true;
    for (size_t i = 0; i < count; i++) {
        loans[i] = shader_lend(program_shader(program, i));
        units[i] = loans[i].unit;
        has_all = has_all && units[i];
    }
    size_t taken = count > 0 && !loans[0].is_second ? 1 : 0;
    program->context = taken ? loans[0].context : pool_take(process_contexts());
    glspv_status status = GLSPV_OUT_OF_MEMORY;
    if (has_all && program->context)
        status = glspv_link(program->context, units, count, options, &program->linked);
    for (size_t i = taken; i < count; i++)
        shader_take_back(program_shader(program, i), loans[i]);
    free(loans);
    return status;
}

bool glslang_core_link(Program *program, int messages)
{
    const char *fault = fault_of(program);
    program->has_tried_linking = true;
    if (fault)
        return glslang_core_fail_program(program, fault);
    if (!program_shader(program, 0))
        return true;
    program->messages = messages;
    ProgramOptions storage;
    const glspv_options *options = gather_options(program, &storage);
    if (!finish_step(program, &storage,
                     options ? link_units(program, options) : GLSPV_OUT_OF_MEMORY))
        return false;
    log_listings(&program->logs[LOG_TREES], program->context, messages & GLSLANG_MSG_AST_BIT);
    /* In glslang, a stage of one shader has that shader's tree. */
    for (size_t i = 0; program_shader(program, i); i++) {
        Shader *shader = program_shader(program, i);
        if (program->stages[shader->stage - GLSPV_STAGE_VERTEX].shader_count == 1)
            shader_set_program(shader, program);
    }
    return true;
}

static bool asks_for_mapping(const glspv_options *options)
{
    return (options->flags & MAPPING_FLAGS) || options->binding_shift_count ||
           options->default_set_count;
}

bool glslang_core_map(Program *program, glspv_numbering numbering)
{
    if (program->has_tried_linking && !program_shader(program, 0))
        return true;
    if (!program->linked)
        return glslang_core_fail_program(program, "a program must be linked before it is mapped");
    if (program->is_mapped)
        return numbering == program->numbering ||
               glslang_core_fail_program(program, "the program has been mapped by another mapper");
    ProgramOptions storage;
    const glspv_options *options = gather_options(program, &storage);
    if (options && !asks_for_mapping(options))
        return true;
    program->is_mapped = true;
    program->numbering = numbering;
    return finish_step(program, &storage,
                       options ? glspv_map(program->linked, numbering, options)
                               : GLSPV_OUT_OF_MEMORY);
}

/* The library has the same bits, but for the last two. */
static uint32_t reflection_flags(int options)
{
    enum { LIKE_BITS = GLSLANG_REFLECTION_SHARED_STD140_SSBO_BIT - 1 };
    return ((uint32_t)options & LIKE_BITS) |
           (options & GLSLANG_REFLECTION_SHARED_STD140_SSBO_BIT ? GLSPV_REFLECT_SHARED_STD140_SSBO
                                                                : 0U) |
           (options & GLSLANG_REFLECTION_SHARED_STD140_UBO_BIT ? GLSPV_REFLECT_SHARED_STD140_UBO
                                                               : 0U);
}

const glspv_active_resources *glslang_core_reflect(Program *program, int options)
{
    if (!program->linked) {
        glslang_core_fail_program(program, "a program must be linked before it is reflected");
        return NULL;
    }
    const glspv_active_resources *resources = NULL;
    glspv_status status =
        glspv_reflect_active(program->context, reflection_flags(options), &resources);
    if (status != GLSPV_OK)
        glslang_core_fail_program(program, glspv_status_text(status));
    return resources;
}

const char *glslang_core_report(Program *program, int options)
{
    const char *text = NULL;
    glspv_status status = glspv_format_reflection(program->context, GLSPV_REFLECTION_GLSLANG,
                                                  reflection_flags(options), &text);
    return status == GLSPV_OK ? text : "ERROR: the program could not be reflected\n";
}
