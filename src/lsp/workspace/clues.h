/* What a file's name and raw text suggest, before any compile. The texts are terminated. */
#ifndef GLSPV_LSP_WORKSPACE_CLUES_H
#define GLSPV_LSP_WORKSPACE_CLUES_H

#include "glspv.h"

/* By the command's suffixes, and by others in common use, such as .vs. May be unknown. */
glspv_stage clue_of_suffix(const char *path);

/* By the built-ins that the text names, or else by a name such as sky_vs.glsl. Never unknown. */
glspv_stage clue_of_stage(const char *path, const char *text);

/* By the first `#pragma shader_stage`, for a text that cannot be preprocessed. May be unknown. */
glspv_stage clue_of_pragma(const char *text);

bool clue_of_version(const char *text);
bool clue_of_main(const char *text);

typedef struct IncludeLine {
    const char *path; /* just after the opening quote or bracket */
    size_t length;
} IncludeLine;

/* Moves `*text` past the next #include outside comments, in whatever group. False at the end. */
bool clue_of_include(const char **text, IncludeLine *line);

#endif
