/* glslang's program object: shaders that are linked, and the module last generated from them. */
#ifndef GLSPV_COMPAT_GLSLANG_PROGRAM_H
#define GLSPV_COMPAT_GLSLANG_PROGRAM_H

#include "compat/glslang/shader.h"

typedef enum Mapping { MAPPING_NONE, MAPPING_BY_STAGE, MAPPING_ACROSS_STAGES } Mapping;

typedef struct ProgramStage {
    const Shader *leader; /* its first shader, whose settings count; NULL if it has none */
    size_t shader_count;
    TextBuffer name, text; /* that the program has given for debug information */
} ProgramStage;

struct Program {
    TextBuffer shaders; /* of pointers */
    ProgramStage stages[STAGE_COUNT];
    bool has_tried_linking, is_linked;
    int messages; /* of the link */
    Mapping mapping;
    TextBuffer log, tree_log;

    glspv_context *context;
    bool holds_plain_modules; /* the context has every stage's, as `program_options` makes them */

    TextBuffer module, module_log;
};

/* NULL if the number is no stage's. */
ProgramStage *program_stage(Program *program, int stage);

/* In the order in which they were added; NULL past the last. */
const Shader *program_shader(const Program *program, size_t index);

/* Whether one compile can do for all its shaders. */
bool program_is_uniform(const Program *program);

/* For a module of the leader's stage without debug information or a change of name or direction. */
glspv_options program_options(const Program *program, const Shader *leader);

/* Compiles the leader's stage in the program's context, with the others if it is uniform. */
glspv_status program_compile(Program *program, const Shader *leader, glspv_options options);

#endif
