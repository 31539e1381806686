/* glslang's shader object. The library compiles in one step what glslang does in several, so a
 * shader keeps its text and settings, and each step compiles as far as that step goes. */
#ifndef GLSPV_COMPAT_GLSLANG_SHADER_H
#define GLSPV_COMPAT_GLSLANG_SHADER_H

#include "compat/glslang/reading.h"
#include "support/text_buffer.h"

struct Shader {
    Input first; /* from which it was created; its pointers are not followed */
    glspv_stage stage;
    uint64_t flags; /* of glspv_flag */
    uint32_t glsl_version;
    TextBuffer preamble, entry_point, source_entry_point, block_name; /* empty unless set */
    glspv_gathered_block uniform_block;
    TextBuffer shifts;       /* of glspv_binding_shift */
    TextBuffer default_sets; /* of glspv_default_set */

    TextBuffer text;      /* what is parsed */
    bool is_preprocessed; /* by this library, so that the preamble is spent */
    bool is_parsed;
    Reading reading; /* of the last pass */
    TextBuffer log, tree_log;

    /* For debug information */
    TextBuffer records, recorded_text;
    TextBuffer included_files; /* of glspv_source */
};

/* Whether it has had all the memory that it needed. */
bool shader_is_complete(const Shader *shader);

glspv_source shader_source(const Shader *shader);

/* How its text is read. Points into the shader, and leaves out what shapes only the module. */
glspv_options shader_options(const Shader *shader);

/* Whether one compile can do for both. */
bool shaders_agree(const Shader *a, const Shader *b);

#endif
