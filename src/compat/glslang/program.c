#include "compat/glslang/program.h"

#include <stdlib.h>

enum {
    MAPPING_FLAGS = GLSPV_AUTO_MAP_LOCATIONS | GLSPV_AUTO_MAP_BINDINGS | GLSPV_BINDINGS_PER_KIND
};

Program *glslang_program_create(void)
{
    Program *program = calloc(1, sizeof *program);
    if (!program)
        return NULL;
    program->context = glspv_context_create(NULL);
    if (program->context)
        return program;
    free(program);
    return NULL;
}

void glslang_program_delete(Program *program)
{
    if (!program)
        return;
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        buffer_destroy(&program->stages[i].name);
        buffer_destroy(&program->stages[i].text);
    }
    buffer_destroy(&program->shaders);
    buffer_destroy(&program->log);
    buffer_destroy(&program->tree_log);
    buffer_destroy(&program->module);
    buffer_destroy(&program->module_log);
    glspv_context_destroy(program->context);
    free(program);
}

ProgramStage *program_stage(Program *program, int stage)
{
    return stage >= 0 && stage < STAGE_COUNT ? &program->stages[stage] : NULL;
}

void glslang_program_add_shader(Program *program, Shader *shader)
{
    if (program->has_tried_linking)
        return;
    ProgramStage *stage = program_stage(program, shader->first.stage);
    if (stage->shader_count++ == 0)
        stage->leader = shader;
    buffer_append(&program->shaders, (const void *)&shader, sizeof(Shader *));
}

const Shader *program_shader(const Program *program, size_t index)
{
    const Shader *const *shaders = (const void *)program->shaders.bytes;
    return index < program->shaders.length / sizeof(Shader *) ? shaders[index] : NULL;
}

bool program_is_uniform(const Program *program)
{
    for (size_t i = 1; program_shader(program, i); i++) {
        if (!shaders_agree(program_shader(program, 0), program_shader(program, i)))
            return false;
    }
    return true;
}

glspv_options program_options(const Program *program, const Shader *leader)
{
    static const uint64_t mapping_flags[] = {
        [MAPPING_NONE] = GLSPV_SKIP_MAPPING,
        [MAPPING_ACROSS_STAGES] = GLSPV_MAP_ACROSS_STAGES,
    };
    int messages = program->messages;
    glspv_options options = shader_options(leader);
    options.max_errors = 0;
    options.flags |=
        mapping_flags[program->mapping] |
        (messages & MESSAGE_KEEP_UNCALLED ? GLSPV_KEEP_UNCALLED : 0U) |
        (messages & MESSAGE_REMOVE_UNUSED_VARYINGS ? GLSPV_REMOVE_UNUSED_VARYINGS : 0U) |
        (messages & MESSAGE_REQUIRE_MATCHING_OUTPUTS ? GLSPV_REQUIRE_MATCHING_OUTPUTS : 0U);
    return options;
}

/* The arrays of one compile. */
typedef struct Gathered {
    TextBuffer sources, shifts, default_sets;
} Gathered;

static void gather(Gathered *gathered, glspv_options *options, const Shader *shader,
                   const ProgramStage *stage)
{
    glspv_source source = shader_source(shader);
    /* Debug information knows one file for a stage, however many shaders it has. */
    if (options->debug_sources && stage->shader_count > 1)
        source.name = buffer_text(&stage->name);
    buffer_append(&gathered->sources, &source, sizeof source);
    options->flags |= shader->flags & MAPPING_FLAGS;
    if (shader == stage->leader) {
        buffer_append(&gathered->shifts, shader->shifts.bytes, shader->shifts.length);
        buffer_append(&gathered->default_sets, shader->default_sets.bytes,
                      shader->default_sets.length);
    }
}

glspv_status program_compile(Program *program, const Shader *leader, glspv_options options)
{
    Gathered gathered = {0};
    bool takes_all = program_is_uniform(program);
    bool is_complete = !program->shaders.is_out_of_memory;
    for (size_t i = 0; program_shader(program, i); i++) {
        const Shader *shader = program_shader(program, i);
        is_complete &= shader_is_complete(shader);
        if (takes_all || shader->stage == leader->stage)
            gather(&gathered, &options, shader, &program->stages[shader->first.stage]);
    }
    options.binding_shifts = (const void *)gathered.shifts.bytes;
    options.binding_shift_count = gathered.shifts.length / sizeof(glspv_binding_shift);
    options.default_sets = (const void *)gathered.default_sets.bytes;
    options.default_set_count = gathered.default_sets.length / sizeof(glspv_default_set);
    glspv_status status = GLSPV_OUT_OF_MEMORY;
    if (is_complete && !gathered.sources.is_out_of_memory && !gathered.shifts.is_out_of_memory &&
        !gathered.default_sets.is_out_of_memory)
        status = glspv_compile(program->context, (const void *)gathered.sources.bytes,
                               gathered.sources.length / sizeof(glspv_source), &options);
    buffer_destroy(&gathered.sources);
    buffer_destroy(&gathered.shifts);
    buffer_destroy(&gathered.default_sets);
    program->holds_plain_modules = false;
    return status;
}

const char *glslang_program_get_info_log(Program *program)
{
    return buffer_text(&program->log);
}

const char *glslang_program_get_info_debug_log(Program *program)
{
    return buffer_text(&program->tree_log);
}
