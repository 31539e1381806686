#include "support/spirv_programs.h"

#include "support/narrow_constants.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { VERSION_WORD = 1, MAX_ARGUMENTS = 16 };

/* The least that spirv-opt takes. */
enum { DEFAULT_ID_BOUND = 0x3FFFFF };

typedef struct Arguments {
    const char *items[MAX_ARGUMENTS]; /* ends with NULL */
    size_t count;
    char environment[sizeof "--target-env=vulkan1.1spv1.4"];
    char id_bound[sizeof "--max-id-bound=4294967295"];
} Arguments;

ToolJob tool_job(Tool tool, glspv_target target, const glspv_module *module)
{
    return (ToolJob){.tool = tool,
                     .target = target,
                     .input = module->words,
                     .length = module->word_count * sizeof *module->words};
}

static bool needs_spirv_1_4(const ToolJob *job)
{
    const uint32_t *words = job->input;
    return job->tool != TOOL_ASSEMBLE && words[VERSION_WORD] >= GLSPV_SPIRV_VERSION(1, 4);
}

const char *tool_environment(const ToolJob *job)
{
    switch (job->target) {
    case GLSPV_TARGET_VULKAN_1_0: return "vulkan1.0";
    case GLSPV_TARGET_VULKAN_1_1: return needs_spirv_1_4(job) ? "vulkan1.1spv1.4" : "vulkan1.1";
    case GLSPV_TARGET_VULKAN_1_2: return "vulkan1.2";
    case GLSPV_TARGET_VULKAN_1_3: return "vulkan1.3";
    case GLSPV_TARGET_VULKAN_1_4: return "vulkan1.4";
    default: return "opengl4.5";
    }
}

const char *tool_program(Tool tool)
{
    switch (tool) {
    case TOOL_OPTIMIZE: return "spirv-opt";
    case TOOL_VALIDATE: return "spirv-val";
    case TOOL_DISASSEMBLE: return "spirv-dis";
    default: return "spirv-as";
    }
}

const char *tool_pass(OptimizerFlag flag)
{
    return flag == OPTIMIZE_STRIP_DEBUG ? "--strip-debug" : flag == OPTIMIZE_SPEED ? "-O" : "-Os";
}

static void add(Arguments *arguments, const char *text)
{
    arguments->items[arguments->count++] = text;
}

static void add_for_optimizer(Arguments *arguments, const ToolJob *job)
{
    snprintf(arguments->environment, sizeof arguments->environment, "--target-env=%s",
             tool_environment(job));
    add(arguments, arguments->environment);
    if (job->max_id_bound > DEFAULT_ID_BOUND) {
        snprintf(arguments->id_bound, sizeof arguments->id_bound, "--max-id-bound=%" PRIu32,
                 job->max_id_bound);
        add(arguments, arguments->id_bound);
    }
    if (job->optimizer_flags & OPTIMIZE_VALIDATE_FIRST) {
        add(arguments, "--skip-block-layout");
        add(arguments, "--relax-logical-pointer");
        add(arguments, "--before-hlsl-legalization");
    } else {
        add(arguments, "--skip-validation");
    }
    if (job->optimizer_flags & OPTIMIZE_PRESERVE_BINDINGS)
        add(arguments, "--preserve-bindings");
    for (unsigned flag = OPTIMIZE_STRIP_DEBUG; flag <= OPTIMIZE_SIZE; flag <<= 1) {
        if (job->optimizer_flags & flag)
            add(arguments, tool_pass((OptimizerFlag)flag));
    }
}

/* What these allow takes a feature of the device, and the shader has asked for it by name. */
static void add_for_validator(Arguments *arguments)
{
    add(arguments, "--scalar-block-layout");
    add(arguments, "--workgroup-scalar-block-layout");
    add(arguments, "--allow-offset-texture-operand");
    add(arguments, "--allow-vulkan-32-bit-bitwise");
}

static void list_arguments(Arguments *arguments, const ToolJob *job)
{
    add(arguments, tool_program(job->tool));
    if (job->tool == TOOL_OPTIMIZE) {
        add_for_optimizer(arguments, job);
    } else if (job->tool == TOOL_DISASSEMBLE) {
        add(arguments, "--no-color");
    } else {
        add(arguments, "--target-env");
        add(arguments, tool_environment(job));
    }
    if (job->tool == TOOL_VALIDATE)
        add_for_validator(arguments);
    add(arguments, "-");
    if (job->tool == TOOL_OPTIMIZE || job->tool == TOOL_ASSEMBLE) {
        add(arguments, "-o");
        add(arguments, "-");
    }
}

int tool_run_program(const ToolJob *job, ProgramResult *result)
{
    Arguments arguments = {0};
    list_arguments(&arguments, job);
    int error = platform_run_program(arguments.items, job->input, job->length, result);
    if (error || job->tool == TOOL_VALIDATE)
        return error;
    result->succeeded &= result->output.length > 0;
    if (job->tool == TOOL_OPTIMIZE && result->succeeded &&
        !narrow_constants_declare(&result->output))
        return ENOMEM;
    return 0;
}

void tool_result_free(ProgramResult *result)
{
    free(result->output.bytes);
    free(result->messages.bytes);
    *result = (ProgramResult){0};
}
