#include "compat/shaderc/conversions.h"

#include "compat/spirv_library.h"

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

/* Returns why the tool could not be run, which leaves the result as it was; or NULL. */
static const char *convert(Result *result, const ToolJob *job, const char *name)
{
    ProgramResult run;
    int error = tool_run(job, &run);
    if (!error && run.succeeded) {
        buffer_truncate(&result->output, 0);
        buffer_append(&result->output, run.output.bytes, run.output.length);
    } else if (!error) {
        reject(result, job, &run, name);
    }
    tool_result_free(&run);
    return error ? tool_obstacle(error) : NULL;
}

void convert_to_optimized(Result *result, const Options *options, const char *name)
{
    ToolJob job = job_on_output(TOOL_OPTIMIZE, result, options);
    job.optimizer_flags = options_optimizer_flags(options);
    job.max_id_bound = options->max_id_bound;
    const char *obstacle = job.optimizer_flags ? convert(result, &job, name) : NULL;
    if (!obstacle || (options->flags & GLSPV_SUPPRESS_WARNINGS))
        return;
    /* Never an error: the shader is not at fault, and the module works. */
    result->warning_count++;
    buffer_format(&result->messages, "%s: warning: the module is not optimized: %s\n", name,
                  obstacle);
}

static void convert_or_fail(Result *result, const ToolJob *job, const char *name)
{
    const char *obstacle = convert(result, job, name);
    if (obstacle)
        result_fail(result, RESULT_INTERNAL_ERROR, tool_program(job->tool), obstacle);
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
