/* A program's life, and the references between programs and shaders. A shader's owner takes its
 * reference to a program along, so that the two never keep each other. */
#include "compat/glslang/program.h"

#include "compat/glslang/log.h"
#include "compat/glslang/process.h"

Program *glslang_core_create_program(void)
{
    Program *program = calloc(1, sizeof *program);
    if (!program)
        return NULL;
    program->references = 1;
    program->generating = platform_mutex_create();
    if (program->generating)
        return program;
    free(program);
    return NULL;
}

void glslang_core_delete_program(Program *program)
{
    if (!program || !reference_drop(&program->references))
        return;
    pool_return(process_contexts(), program->context);
    for (size_t i = 0; program_shader(program, i); i++)
        shader_drop(program_shader(program, i));
    for (size_t i = 0; i < GLSLANG_STAGE_COUNT && program->is_described; i++) {
        buffer_destroy(&program->stages[i].name);
        buffer_destroy(&program->stages[i].text);
    }
    for (size_t i = 0; i < LOG_COUNT; i++)
        buffer_destroy(&program->logs[i]);
    buffer_destroy(&program->shaders);
    platform_mutex_destroy(program->generating);
    free(program);
}

/* Threads that link one shader all come here. */
void shader_set_program(Shader *shader, Program *program)
{
    if (program)
        reference_add(&program->references);
    platform_lock_statics();
    Program *before = shader->program;
    shader->program = program;
    platform_unlock_statics();
    glslang_core_delete_program(before);
}

ProgramStage *program_stage(Program *program, int stage)
{
    return stage >= 0 && stage < GLSLANG_STAGE_COUNT ? &program->stages[stage] : NULL;
}

Shader *program_shader(const Program *program, size_t index)
{
    Shader *const *shaders = (const void *)program->shaders.bytes;
    return index < program->shaders.length / sizeof(Shader *) ? shaders[index] : NULL;
}

void glslang_core_add_shader(Program *program, Shader *shader)
{
    if (program->has_tried_linking)
        return;
    buffer_append(&program->shaders, (const void *)&shader, sizeof(Shader *));
    if (program->shaders.is_out_of_memory)
        return;
    reference_add(&shader->references);
    ProgramStage *stage = &program->stages[shader->stage - GLSPV_STAGE_VERTEX];
    if (stage->shader_count++ == 0)
        stage->leader = shader;
}

void glslang_core_describe_stage(Program *program, int stage, const char *name, const char *text,
                                 size_t length)
{
    ProgramStage *described = program_stage(program, stage);
    program->is_described = true;
    if (described && name) {
        buffer_truncate(&described->name, 0);
        buffer_append_text(&described->name, name);
    }
    if (described && text)
        buffer_append(&described->text, text, length);
}

bool glslang_core_fail_program(Program *program, const char *message)
{
    return log_error(&program->logs[LOG_MESSAGES], message);
}

const char *glslang_core_program_log(const Program *program, LogKind kind)
{
    return log_text(&program->logs[kind]);
}
