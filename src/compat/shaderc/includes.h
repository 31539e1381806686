/* The library's include callback, answered by a program's shaderc callbacks. */
#ifndef GLSPV_COMPAT_SHADERC_INCLUDES_H
#define GLSPV_COMPAT_SHADERC_INCLUDES_H

#include "compat/held_includes.h"
#include "compat/shaderc/options.h"

typedef struct Includer {
    const Options *options;
    HeldIncludes held;
    TextBuffer name, reason; /* terminated copies from the last answer */
} Includer;

Includer includer_create(const Options *options);
void includer_destroy(Includer *includer);

/* Its `user` is an Includer. */
glspv_include_callback includer_find;

#endif
