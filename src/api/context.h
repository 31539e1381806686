/* What lies behind a `glspv_context`. */
#ifndef GLSPV_API_CONTEXT_H
#define GLSPV_API_CONTEXT_H

#include "ast/compilation.h"
#include "glspv.h"

/* Everything that the last compile left. Zeroed, it is empty. */
typedef struct Results {
    NameTable names;
    TypeTable types;
    Diagnostics diagnostics;
    Compilation compilation;
    glspv_diagnostic *public_diagnostics; /* one for each of `diagnostics` */
    glspv_module modules[GLSPV_STAGE_MESH];
    size_t module_count;
    struct Unit *const *stages; /* of a linked program, in pipeline order */
    uint32_t stage_count;
    VECTOR(struct Unit *) unlinked; /* with GLSPV_CHECK_UNITS_ONLY */
    VECTOR(const char *) preprocessed;
} Results;

/* Each entry point that allocates first sets `out_of_memory`. */
struct glspv_context {
    BlockPool pool;
    jmp_buf out_of_memory;
    Arena compile_arena;
    Arena report_arena; /* holds the formatted diagnostics */
    Arena listing_arena;
    Arena reflection_arena;
    Arena scratch; /* empty between calls */
    Results results;
};

/* Drops all that the context has handed out, and keeps the memory. */
void context_clear(glspv_context *context);

#endif
