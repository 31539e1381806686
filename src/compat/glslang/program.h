/* A program: its shaders' settings, and a context that holds their units, linked. */
#ifndef GLSPV_COMPAT_GLSLANG_PROGRAM_H
#define GLSPV_COMPAT_GLSLANG_PROGRAM_H

#include "compat/glslang/shader.h"
#include "platform/threads.h"

typedef struct ProgramStage {
    const Shader *leader; /* its first shader, whose settings shape the module; or NULL */
    size_t shader_count;
    TextBuffer name, text; /* see `glslang_core_describe_stage` */
} ProgramStage;

struct glslang_core_program {
    size_t references;  /* its owner's, and those of shaders that generate from it */
    TextBuffer shaders; /* of pointers, each with a reference */
    ProgramStage stages[GLSLANG_STAGE_COUNT];
    bool is_described; /* any of those has a name or a text */
    bool has_tried_linking, is_mapped;
    glspv_numbering numbering;
    int messages; /* of the link */
    TextBuffer logs[LOG_COUNT];

    glspv_context *context;
    glspv_program *linked; /* NULL before linking, and after a failure */
    Mutex *generating;
};

/* NULL if the number is no stage's. */
ProgramStage *program_stage(Program *program, int stage);

/* In the order in which they were added; NULL past the last. */
Shader *program_shader(const Program *program, size_t index);

#endif
