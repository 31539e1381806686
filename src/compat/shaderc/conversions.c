#include "compat/shaderc/conversions.h"

#include "compat/spirv_library.h"

#include <errno.h>
#include <string.h>

static ToolJob job_on_output(Tool tool, const Result *result, const Options *options)
{
    return (ToolJob){.tool = tool,
                     .target = options_target(options),
                     .input = result->output.bytes,
                     .length = result->output.length};
}

/* The reference counts no error for what a tool rejects. */
static void reject(Result *result, const ToolJob *job, const ProgramResult *run, const char *name)
{
    bool is_assembly = job->tool == TOOL_ASSEMBLE;
    result->status = is_assembly ? RESULT_BAD_ASSEMBLY : RESULT_COMPILE_ERROR;
    if (!is_assembly)
        buffer_format(&result->messages, "%s: error: SPIRV-Tools could not %s the module\n", name,
                      job->tool == TOOL_OPTIMIZE ? "optimize" : "disassemble");
    buffer_append(&result->messages, run->messages.bytes, run->messages.length);
    buffer_destroy(&result->output);
}

/* False if SPIRV-Tools is missing, which leaves the result as it was. */
static bool convert(Result *result, const ToolJob *job, const char *name)
{
    ProgramResult run;
    int error = tool_run(job, &run);
    if (!error && run.succeeded) {
        buffer_truncate(&result->output, 0);
        buffer_append(&result->output, run.output.bytes, run.output.length);
    } else if (!error) {
        reject(result, job, &run, name);
    } else if (error != ENOENT) {
        result_fail(result, RESULT_INTERNAL_ERROR, tool_program(job->tool), strerror(error));
    }
    tool_result_free(&run);
    return error != ENOENT;
}

void convert_to_optimized(Result *result, const Options *options, const char *name)
{
    ToolJob job = job_on_output(TOOL_OPTIMIZE, result, options);
    job.optimizer_flags = options_optimizer_flags(options);
    job.max_id_bound = options->max_id_bound;
    if (!job.optimizer_flags || convert(result, &job, name) ||
        (options->flags & GLSPV_SUPPRESS_WARNINGS))
        return;
    /* Never an error: the shader is not at fault, and the module works. */
    result->warning_count++;
    buffer_format(&result->messages,
                  "%s: warning: the module is not optimized; " SPIRV_TOOLS_ADVICE "\n", name);
}

static void convert_or_fail(Result *result, const ToolJob *job, const char *name)
{
    if (!convert(result, job, name))
        result_fail(result, RESULT_INTERNAL_ERROR, name, "for assembly text, " SPIRV_TOOLS_ADVICE);
}

void convert_to_assembly(Result *result, const Options *options, const char *name)
{
    ToolJob job = job_on_output(TOOL_DISASSEMBLE, result, options);
    convert_or_fail(result, &job, name);
}

void convert_from_assembly(Result *result, const char *text, size_t length)
{
    ToolJob job = {
        .tool = TOOL_ASSEMBLE, .target = GLSPV_TARGET_VULKAN_1_0, .input = text, .length = length};
    convert_or_fail(result, &job, "shaderc");
}
