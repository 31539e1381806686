/* shaderc's `#pragma shader_stage(name)`. */
#ifndef GLSPV_SUPPORT_STAGE_PRAGMA_H
#define GLSPV_SUPPORT_STAGE_PRAGMA_H

#include "glspv.h"

/* What the pragma calls a stage, such as "fragment". */
const char *stage_pragma_name(glspv_stage stage);

typedef struct StagePragma {
    /* Unknown if there is no pragma. Where the source cannot be preprocessed, a stage that will do
     * for the compile that reports why. */
    glspv_stage stage;
    const char *fault; /* a message about the place below; NULL if the pragmas are sound */
    const char *file;  /* not terminated, and valid until the context compiles again */
    int file_length;
    long line;
} StagePragma;

/* May compile in the context, with `options`. The source's own stage is a hint, or unknown. */
StagePragma stage_pragma_find(glspv_context *context, const glspv_options *options,
                              const glspv_source *source);

typedef struct PragmaWatch {
    glspv_include_callback *include;
    void *include_user;
    bool has_seen_mention;
} PragmaWatch;

/* Includes seldom hold the pragma, and looking for it there takes as long as a compile. So a source
 * with a hint is first compiled in that stage, with `options` changed to watch what it includes.
 * That compile stands if it succeeds and the watch has seen no mention. Returns false, and changes
 * nothing, if it is not worth a try. */
bool stage_pragma_watch(PragmaWatch *watch, glspv_options *options, const glspv_source *source);

/* The source after preprocessing, in its stage or, if that is unknown, as a vertex shader.
 * NULL if the source is wrong. */
const char *preprocess_in_any_stage(glspv_context *context, glspv_options options,
                                    glspv_source source);

#endif
