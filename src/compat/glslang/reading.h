/* How a shader is read: what a Pass means to the library, and to debug information. */
#ifndef GLSPV_COMPAT_GLSLANG_READING_H
#define GLSPV_COMPAT_GLSLANG_READING_H

#include "compat/glslang/core.h"
#include "support/text_buffer.h"

/* What the later steps need of a Pass. */
typedef struct Reading {
    glspv_target target;
    uint32_t spirv_version, semantics_version;
    int messages;
    uint64_t flags;    /* of glspv_flag */
    TextBuffer limits; /* of glspv_limit: those that are not the defaults */
} Reading;

/* Over an earlier one, or zeros. */
void reading_create(Reading *reading, const Pass *pass);

/* Points into the reading. */
glspv_options reading_options(const Reading *reading);

/* These add to a shader's `records`. The source's entry point is NULL unless it was set. */
void reading_record_target(const Reading *reading, TextBuffer *records);
void reading_record_pass(const Reading *reading, const char *source_entry_point,
                         TextBuffer *records);

#endif
