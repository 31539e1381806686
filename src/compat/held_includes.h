/* The answers that a program's include callbacks have given and not yet been told to release. The
 * reference releases each at the end of its file, and programs that keep a stack of folders count
 * on that order. */
#ifndef GLSPV_COMPAT_HELD_INCLUDES_H
#define GLSPV_COMPAT_HELD_INCLUDES_H

#include "support/text_buffer.h"

typedef struct HeldIncludes {
    void (*release)(const void *owner, void *answer);
    const void *owner;
    TextBuffer answers; /* a pointer for each level of nesting */
} HeldIncludes;

/* Releases all but the outermost `count`, innermost first. */
void held_includes_keep(HeldIncludes *held, size_t count);

/* When out of memory, releases the answer and returns false. */
bool held_includes_push(HeldIncludes *held, void *answer);

/* Releases them all. */
void held_includes_free(HeldIncludes *held);

#endif
