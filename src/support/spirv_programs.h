/* Jobs for SPIRV-Tools, and doing them with its programs on PATH. */
#ifndef GLSPV_SUPPORT_SPIRV_PROGRAMS_H
#define GLSPV_SUPPORT_SPIRV_PROGRAMS_H

#include "glspv.h"
#include "platform/platform.h"

#define SPIRV_TOOLS_ADVICE                                                                         \
    "install SPIRV-Tools, which is the package spirv-tools of conda-forge and of most "            \
    "distributions"

typedef enum Tool { TOOL_OPTIMIZE, TOOL_VALIDATE, TOOL_DISASSEMBLE, TOOL_ASSEMBLE } Tool;

/* The last three name passes, in the order in which the reference runs them. */
typedef enum OptimizerFlag {
    OPTIMIZE_VALIDATE_FIRST = 1 << 0, /* lenient about block layouts and pointers */
    OPTIMIZE_PRESERVE_BINDINGS = 1 << 1,
    OPTIMIZE_STRIP_DEBUG = 1 << 2,
    OPTIMIZE_SPEED = 1 << 3,
    OPTIMIZE_SIZE = 1 << 4
} OptimizerFlag;

typedef struct ToolJob {
    Tool tool;
    glspv_target target;
    const void *input; /* a module, or text for the assembler */
    size_t length;     /* in bytes */
    unsigned optimizer_flags;
    uint32_t max_id_bound; /* 0 is the optimizer's default */
} ToolJob;

ToolJob tool_job(Tool tool, glspv_target target, const glspv_module *module);

/* The target in the words of SPIRV-Tools, such as "vulkan1.2". */
const char *tool_environment(const ToolJob *job);

const char *tool_program(Tool tool);

/* The optimizer's option for one of the flags that name passes. */
const char *tool_pass(OptimizerFlag flag);

/* Returns 0 if the tool ran, whatever it made of the input, and ENOENT if it is not installed.
 * Either way, call `tool_result_free`. */
int tool_run_program(const ToolJob *job, ProgramResult *result);

void tool_result_free(ProgramResult *result);

#endif
