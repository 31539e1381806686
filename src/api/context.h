/* What lies behind a `glspv_context`. */
#ifndef GLSPV_API_CONTEXT_H
#define GLSPV_API_CONTEXT_H

#include "ast/compilation.h"
#include "base/text.h"
#include "glspv.h"

typedef enum Progress { NO_PROGRAM, PROGRAM_LINKED, PROGRAM_MAPPED } Progress;

/* Everything that the last compile left. Zeroed, it is empty. */
typedef struct Results {
    NameTable names;
    TypeTable types;
    Diagnostics diagnostics;
    Compilation compilation;
    glspv_diagnostic *public_diagnostics; /* one for each of `diagnostics`, once the compile ends */
    size_t public_diagnostic_count;
    glspv_module modules[GLSPV_STAGE_MESH];
    size_t module_count;
    struct Unit *const *stages; /* of a linked program, in pipeline order */
    uint32_t stage_count;
    size_t tree_bytes; /* the arena's size once they were linked, before any module swelled it */
    VECTOR(struct Unit *) units;  /* parsed, and not yet linked */
    Progress progress;            /* of a program that is made in steps */
    Diagnostics link_diagnostics; /* of that one, so that mapping does not repeat them */
    VECTOR(const char *) preprocessed;
    const glspv_reflection *reflection;         /* once it is asked for */
    glspv_module unreflected[GLSPV_STAGE_MESH]; /* by Stage: made, and not yet in it */
    struct Analysis *analysis;
} Results;

/* A context holds the latest text of each kind. */
typedef enum TextKind {
    TEXT_DIAGNOSTICS,
    TEXT_REFLECTION,
    TEXT_LISTING,
    TEXT_DESCRIPTION,
    TEXT_KIND_COUNT
} TextKind;

struct glspv_program {
    glspv_context *context;
};

struct glspv_context {
    BlockPool pool;
    jmp_buf out_of_memory;
    bool is_busy; /* in `context_run`, and so perhaps in a callback */
    Arena compile_arena;
    Arena text_arenas[TEXT_KIND_COUNT];
    Arena reflection_arena;
    Arena
        preprocessed_arena; /* outlasts the others, as its text may be the next compile's source */
    Arena scratch;          /* empty between calls */
    Results results;
    glspv_program program; /* outlasts the results, so that a stale one can be refused */
};

/* Drops all that the context has handed out but `preprocessed_arena`, and keeps the memory. */
void context_clear(glspv_context *context);

typedef glspv_status Job(glspv_context *context, const void *arguments);

/* Whatever allocates runs as a job: this is the one place that a failed allocation unwinds to. It
 * refuses a NULL context, and one that is already in a job. */
glspv_status context_run(glspv_context *context, Job *job, const void *arguments);

typedef glspv_status Writer(glspv_context *context, const void *arguments, Text *out);

/* Runs a job that makes a text, in place of the last one of its kind. Without a text to give,
 * `*text` is empty. */
glspv_status context_write(glspv_context *context, TextKind kind, Writer *write,
                           const void *arguments, const char **text);

#endif
