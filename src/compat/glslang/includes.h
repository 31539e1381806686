/* The library's include callback, answered by a pass's includer. */
#ifndef GLSPV_COMPAT_GLSLANG_INCLUDES_H
#define GLSPV_COMPAT_GLSLANG_INCLUDES_H

#include "compat/glslang/core.h"
#include "compat/held_includes.h"
#include "glspv.h"
#include "support/key_table.h"

typedef struct Includer {
    const Pass *pass;
    HeldIncludes held;
    TextBuffer reason; /* a terminated copy from the last answer */
    TextBuffer *files; /* gathers a glspv_source, from malloc, for each file that is included */
    KeyTable names;    /* of those files */
} Includer;

Includer includer_create(const Pass *pass, TextBuffer *files);

/* Leaves the files in the order of their names, as the reference records them. */
void includer_destroy(Includer *includer);

/* Its `user` is an Includer. */
glspv_include_callback includer_find;

void included_files_destroy(TextBuffer *files);

#endif
