/* The library's include callback, answered by a pass's includer, and what is kept of its answers.
 */
#ifndef GLSPV_COMPAT_GLSLANG_INCLUDES_H
#define GLSPV_COMPAT_GLSLANG_INCLUDES_H

#include "compat/glslang/core.h"
#include "compat/held_includes.h"
#include "support/key_table.h"
#include "support/string_array.h"

/* Copies of what a shader has included, for debug information and for parsing again. */
typedef struct Included {
    StringArray copies;
    TextBuffer files;   /* of glspv_source, from all passes */
    KeyTable latest;    /* for each name, how many files there were with its last */
    TextBuffer answers; /* of the last pass, as indexes of files */
} Included;

/* Adds a copy, and returns it; or, when out of memory, an empty text. */
static inline const char *keep_text(StringArray *copies, const char *text, size_t length)
{
    strings_add_part(copies, text, length);
    return copies->is_out_of_memory ? "" : copies->items[copies->count - 1];
}

bool included_is_complete(const Included *included);

/* Appends a glspv_source for each file that glslang records, in its order. */
void included_list(const Included *included, TextBuffer *list);

void included_destroy(Included *included);

typedef struct Includer {
    const Pass *pass;
    HeldIncludes held;
    TextBuffer reason; /* a terminated copy from the last answer */
    Included *included;
} Includer;

Includer includer_create(const Pass *pass, Included *included);
void includer_destroy(Includer *includer);

/* Its `user` is an Includer. */
glspv_include_callback includer_find;

typedef struct Replay {
    const Included *included;
    size_t answer_count;
} Replay;

/* Gives the answers of the last pass again, in turn. Its `user` is a Replay. */
glspv_include_callback replay_find;

#endif
