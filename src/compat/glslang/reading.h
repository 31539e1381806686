/* How a shader is read: what an Input means to the library. */
#ifndef GLSPV_COMPAT_GLSLANG_READING_H
#define GLSPV_COMPAT_GLSLANG_READING_H

#include "compat/glslang/interface.h"
#include "glspv.h"

enum { LIMIT_COUNT = LIMIT_NUMBER_COUNT + LIMIT_SWITCH_COUNT };

/* Holds nothing of the Input, which the program may free. */
typedef struct Reading {
    glspv_target target;
    uint32_t spirv_version, semantics_version;
    uint32_t default_version;
    int messages;
    size_t limit_count;
    glspv_limit limits[LIMIT_COUNT]; /* those that are not the defaults */
} Reading;

/* The client and the output are those of `first`, from which the shader was created. */
void reading_create(Reading *reading, const Input *first, const Input *input);

/* Whether one compile can do for both. */
bool readings_agree(const Reading *a, const Reading *b);

/* Points into the reading. */
glspv_options reading_options(const Reading *reading);

#endif
