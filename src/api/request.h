/* The arguments of `glspv_compile`: checking them, and putting them in the compiler's terms. */
#ifndef GLSPV_API_REQUEST_H
#define GLSPV_API_REQUEST_H

#include "codegen/codegen.h"
#include "glspv.h"
#include "preprocess/preprocessor.h"

typedef struct Request {
    const glspv_source *sources;
    size_t source_count;
    glspv_options options; /* with every field, whichever header the caller was built against */
    bool salvages;         /* see `ParseOptions` */
} Request;

/* Fills `request`. Returns what is wrong with the arguments, or NULL. */
const char *request_read(Request *request, const glspv_source *sources, size_t source_count,
                         const glspv_options *options);

/* Likewise, for a request without sources. */
const char *request_read_options(Request *request, const glspv_options *options);

/* What would be stripped is not made, unless the ids that it took would show in the module. */
void request_spare_stripping(Request *request);

/* What is wrong with a source, whatever its stage; or NULL. */
const char *request_check_text(const glspv_source *source);

/* The one that is asked for, or else the target's. */
uint32_t request_spirv_version(const glspv_options *options);

static inline bool request_has(const Request *request, glspv_flag flag)
{
    return (request->options.flags & (uint64_t)flag) != 0;
}

/* All but the stage. They point into `request`. */
PreprocessOptions request_preprocess_options(Request *request, Arena *arena);

Stage request_stage(const glspv_source *source);
glspv_stage public_stage(Stage stage);

/* Gives the compilation the limits asked for. Returns what is wrong with them, or NULL. */
const char *request_limits(const Request *request, Compilation *compilation);

/* debug.c */

/* Returns what is wrong with the options of debug information, or NULL. */
const char *request_check_debug(const glspv_options *options);

/* What the module of a linked stage is to tell debuggers. */
DebugOptions request_debug_options(const Request *request, const Unit *stage, Arena *arena);

#endif
