/* Describes the interface of a linked program. It changes nothing, and runs only when asked. */
#ifndef GLSPV_REFLECT_REFLECT_H
#define GLSPV_REFLECT_REFLECT_H

#include "ast/unit.h"
#include "base/text.h"
#include "glspv.h"

/* A short source can have more parts than any memory holds, so both functions stop here. */
enum { MAX_REFLECTED_PARTS = 1 << 18 };

typedef struct Program {
    const Compilation *compilation;
    Unit *const *stages; /* in pipeline order */
    uint32_t stage_count;
} Program;

/* See `glspv_reflection_flag`. */
typedef struct ReportOptions {
    bool strict_array_suffix;
    bool basic_array_suffix;
    bool intermediate_io;
    bool separate_buffers;
    bool all_block_variables;
    bool unwrap_io_blocks;
    bool all_io_variables;
    bool unused_uniform_blocks;
    bool unused_buffer_blocks;
} ReportOptions;

/* The active resources, in the terms of OpenGL's program interface queries. NULL if they are too
 * many. */
const glspv_active_resources *reflect_list_active(Arena *arena, const Program *program,
                                                  const ReportOptions *options);

void reflect_write_report(Text *out, const glspv_active_resources *resources);

/* What the program's modules declare, in Vulkan's terms. There is one for each stage. NULL if
 * one declares too much. */
const glspv_reflection *reflect_describe(Arena *arena, Arena *scratch, const Program *program);

/* Adds what a valid module requires to the interface of its stage. */
void reflect_add_requirements(Arena *arena, const glspv_reflection *reflection,
                              const glspv_module *module);

void reflect_write_json(Text *out, Arena *scratch, const glspv_reflection *reflection);

#endif
