#include "cli/spirv_tools.h"

#include "cli/writing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* False if the tool could not be run at all. Either way, call `tool_result_free`. */
static bool run_tool(const Command *command, const ToolJob *job, ProgramResult *result)
{
    const char *program = tool_program(job->tool);
    int error = tool_run_program(job, result);
    if (error == ENOENT)
        return command_error(command, "'%s' is not on PATH; " SPIRV_TOOLS_ADVICE, program);
    return !error || command_error(command, "cannot run '%s': %s", program, strerror(error));
}

static void print_messages(const Command *command, const ProgramResult *result)
{
    stream_write(command_err(command), result->messages.bytes, result->messages.length);
}

/* Keeps quiet about a success, as some builds take any message for a failure. */
static bool convert(const Command *command, const ToolJob *job, FileContents *output)
{
    ProgramResult result;
    bool is_converted = run_tool(command, job, &result);
    if (is_converted && !result.succeeded) {
        print_messages(command, &result);
        is_converted = command_error(command, "'%s' failed on the module", tool_program(job->tool));
    }
    *output = (FileContents){0};
    if (is_converted) {
        *output = result.output;
        result.output.bytes = NULL;
    }
    tool_result_free(&result);
    return is_converted;
}

bool spirv_tools_optimize(const Command *command, glspv_module *module, FileContents *storage)
{
    ToolJob job = tool_job(TOOL_OPTIMIZE, command->options.target, module);
    job.optimizer_flags = command->optimizer_flags;
    if (!convert(command, &job, storage))
        return false;
    module->words = storage->bytes;
    module->word_count = storage->length / sizeof *module->words;
    return true;
}

bool spirv_tools_validate(const Command *command, const glspv_module *module)
{
    ToolJob job = tool_job(TOOL_VALIDATE, command->options.target, module);
    ProgramResult result;
    bool goes_on = run_tool(command, &job, &result);
    if (goes_on && !result.succeeded) {
        stream_print(command_err(command), "error: SPIRV-Tools Validation Errors\n");
        print_messages(command, &result);
        goes_on = command->personality != PERSONALITY_GLSPV;
    }
    tool_result_free(&result);
    return goes_on;
}

bool spirv_tools_disassemble(const Command *command, const glspv_module *module, const char *path)
{
    ToolJob job = tool_job(TOOL_DISASSEMBLE, command->options.target, module);
    FileContents text;
    if (!convert(command, &job, &text))
        return false;
    bool is_written = write_output(command, path, text.bytes, text.length);
    free(text.bytes);
    return is_written;
}
