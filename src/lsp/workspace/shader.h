/* A file with one of the ways to compile it. What its recipe leaves open is guessed. */
#ifndef GLSPV_LSP_WORKSPACE_SHADER_H
#define GLSPV_LSP_WORKSPACE_SHADER_H

#include "cli/io/includes.h"
#include "lsp/workspace/compiler.h"
#include "lsp/workspace/invocation.h"

/* How a file came into a shader. */
typedef struct Inclusion {
    File *file;
    char *path;     /* the last that reached it, beside which its own includes are looked for */
    File *includer; /* the first in a compile; NULL if none has read it */
    char *written;  /* as that one's directive has it */
} Inclusion;

typedef struct Shader {
    char *path;
    File *document; /* NULL takes whatever is at the path */

    Invocation invocation;
    Reads flag_reads;
    char *fault;         /* of the recipe, which then has no effect; or NULL */
    StringArray folders; /* for includes */
    char *preamble;
    glspv_stage given_stage;
    bool is_in_build, guesses_target;

    /* From here on, as of `shader_refresh`. */
    File *file; /* NULL if it cannot be read */
    uint64_t revision;
    glspv_source source;
    glspv_options options;
    bool may_be_header;  /* so a shader that includes it should speak for it */
    bool may_lack_main;  /* since nothing says that it is compiled by itself */
    char *stage_fault;   /* of its `#pragma shader_stage`; or NULL */
    uint32_t stage_line; /* from 1 */

    Reads reads, earlier_reads;
    IncludeSearch search;
    glspv_options search_options;
    KeyTable inclusions; /* by file */
    bool is_compiling;
} Shader;

/* A NULL recipe has no flags. Where the target is guessed, includes are also looked for in each
 * folder above the shader, up to `top`. */
Shader *shader_create(Files *files, const char *path, File *document, const Recipe *recipe,
                      const char *top);

/* Accepts NULL. */
void shader_destroy(Shader *shader);

/* Makes a refreshed shader follow its path, so that it can outlast its document. False if the path
 * does not lead to that. */
bool shader_detach(Shader *shader);

bool shader_is_stale(Shader *shader, Freshness freshness);

/* Takes up the present text, and settles the stage. False if the file cannot be read. */
bool shader_refresh(Shader *shader, Compiler *compiler);

/* dialects.c */

/* A guess takes a second context, so that the better result need not be made again. */
typedef struct CompilerPair {
    Compiler members[2];
} CompilerPair;

typedef struct Outcome {
    glspv_context *context;
    glspv_status status;
} Outcome;

/* Compiles it once refreshed, and settles the target in its options. */
Outcome shader_compile(Shader *shader, CompilerPair *compilers);

/* Whether a diagnostic only comes of compiling a header by itself. */
bool shader_excuses(const Shader *shader, const glspv_diagnostic *diagnostic);

/* inclusions.c */

/* The include callback, whose user is the shader. */
glspv_include_callback shader_answer_include;

void shader_forget_inclusions(Shader *shader);

/* NULL unless a compile since the refresh has read the file. */
const Inclusion *shader_inclusion(const Shader *shader, const File *file);

/* Adds the name of each file that the shader includes under any conditions, with no value. */
void shader_gather_includes(Shader *shader, KeyTable *names);

#endif
