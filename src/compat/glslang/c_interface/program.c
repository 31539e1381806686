/* The C interface's program, which also keeps the module that it generated last. */
#include "compat/glslang/c_interface/shader.h"

#include <string.h>

struct glslang_program_s {
    Program *core;
    glspv_module module;
    TextBuffer module_log;
};

/* All that these do is to ask, by being passed, for mapping across stages. */
struct glslang_mapper_s {
    char unused;
};

struct glslang_resolver_s {
    char unused;
};

glslang_program_t *glslang_program_create(void)
{
    glslang_program_t *program = calloc(1, sizeof *program);
    if (!program)
        return NULL;
    program->core = glslang_core_create_program();
    if (program->core)
        return program;
    free(program);
    return NULL;
}

void glslang_program_delete(glslang_program_t *program)
{
    if (!program)
        return;
    glslang_core_delete_program(program->core);
    buffer_destroy(&program->module_log);
    free(program);
}

void glslang_program_add_shader(glslang_program_t *program, glslang_shader_t *shader)
{
    glslang_core_add_shader(program->core, shader->core);
}

int glslang_program_link(glslang_program_t *program, int messages)
{
    return glslang_core_link(program->core, messages);
}

const char *glslang_program_get_info_log(glslang_program_t *program)
{
    return glslang_core_program_log(program->core, LOG_MESSAGES);
}

const char *glslang_program_get_info_debug_log(glslang_program_t *program)
{
    return glslang_core_program_log(program->core, LOG_TREES);
}

/* Mapping */

int glslang_program_map_io(glslang_program_t *program)
{
    return glslang_core_map(program->core, GLSPV_NUMBER_BY_STAGE);
}

int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t *program,
                                                    glslang_resolver_t *resolver,
                                                    glslang_mapper_t *mapper)
{
    (void)resolver;
    return glslang_core_map(program->core,
                            mapper ? GLSPV_NUMBER_ACROSS_STAGES : GLSPV_NUMBER_BY_STAGE);
}

glslang_mapper_t *glslang_glsl_mapper_create(void)
{
    return calloc(1, sizeof(glslang_mapper_t));
}

void glslang_glsl_mapper_delete(glslang_mapper_t *mapper)
{
    free(mapper);
}

glslang_resolver_t *glslang_glsl_resolver_create(glslang_program_t *program, glslang_stage_t stage)
{
    (void)program, (void)stage;
    return calloc(1, sizeof(glslang_resolver_t));
}

void glslang_glsl_resolver_delete(glslang_resolver_t *resolver)
{
    free(resolver);
}

/* Modules */

void glslang_program_add_source_text(glslang_program_t *program, glslang_stage_t stage,
                                     const char *text, size_t length)
{
    glslang_core_describe_stage(program->core, (int)stage, NULL, text, length);
}

void glslang_program_set_source_file(glslang_program_t *program, glslang_stage_t stage,
                                     const char *name)
{
    glslang_core_describe_stage(program->core, (int)stage, name, NULL, 0);
}

static void add_to_log(void *log, bool is_error, const char *message)
{
    buffer_format(log, "%s: %s\n", is_error ? "error" : "warning", message);
}

void glslang_program_SPIRV_generate_with_options(glslang_program_t *program, glslang_stage_t stage,
                                                 glslang_spv_options_t *options)
{
    static const glslang_spv_options_t defaults = {.disable_optimizer = true, .validate = true};
    buffer_destroy(&program->module_log);
    program->module =
        glslang_core_generate(program->core, (int)stage, options ? options : &defaults,
                              (Listener){add_to_log, &program->module_log});
}

void glslang_program_SPIRV_generate(glslang_program_t *program, glslang_stage_t stage)
{
    glslang_program_SPIRV_generate_with_options(program, stage, NULL);
}

const char *glslang_program_SPIRV_get_messages(glslang_program_t *program)
{
    return program->module_log.is_out_of_memory ? "error: out of memory\n"
                                                : program->module_log.bytes;
}

size_t glslang_program_SPIRV_get_size(glslang_program_t *program)
{
    return program->module.word_count;
}

void glslang_program_SPIRV_get(glslang_program_t *program, unsigned *words)
{
    if (program->module.word_count > 0)
        memcpy(words, program->module.words, program->module.word_count * sizeof *words);
}

unsigned *glslang_program_SPIRV_get_ptr(glslang_program_t *program)
{
    return (unsigned *)program->module.words;
}
