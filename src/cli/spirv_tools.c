#include "cli/spirv_tools.h"

#include "cli/narrow_constants.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION_WORD = 1 };

typedef struct OptimizerArgument {
    OptimizerFlag flag;
    const char *text;
} OptimizerArgument;

/* In the order of the reference's passes. Its validation is lenient in these three ways. */
static const OptimizerArgument optimizer_arguments[] = {
    {OPTIMIZE_VALIDATE_FIRST, "--skip-block-layout"},
    {OPTIMIZE_VALIDATE_FIRST, "--relax-logical-pointer"},
    {OPTIMIZE_VALIDATE_FIRST, "--before-hlsl-legalization"},
    {OPTIMIZE_PRESERVE_BINDINGS, "--preserve-bindings"},
    {OPTIMIZE_STRIP_DEBUG, "--strip-debug"},
    {OPTIMIZE_SPEED, "-O"},
    {OPTIMIZE_SIZE, "-Os"},
};

enum { OPTIMIZER_ARGUMENT_COUNT = sizeof optimizer_arguments / sizeof *optimizer_arguments };

static const char *environment_argument(const Command *command, const glspv_module *module)
{
    switch (command->options.target) {
    case GLSPV_TARGET_VULKAN_1_0: return "--target-env=vulkan1.0";
    case GLSPV_TARGET_VULKAN_1_1:
        return module->words[VERSION_WORD] >= GLSPV_SPIRV_VERSION(1, 4)
                   ? "--target-env=vulkan1.1spv1.4"
                   : "--target-env=vulkan1.1";
    case GLSPV_TARGET_VULKAN_1_2: return "--target-env=vulkan1.2";
    case GLSPV_TARGET_VULKAN_1_3: return "--target-env=vulkan1.3";
    case GLSPV_TARGET_VULKAN_1_4: return "--target-env=vulkan1.4";
    default: return "--target-env=opengl4.5";
    }
}

/* False if the tool could not be run at all. Either way, call `finish`. */
static bool run_tool(const Command *command, const char *const *arguments,
                     const glspv_module *module, ProgramResult *result)
{
    int error = platform_run_program(arguments, module->words,
                                     module->word_count * sizeof *module->words, result);
    if (error == ENOENT)
        return command_error(command,
                             "'%s' is not on PATH; install SPIRV-Tools, which is the package "
                             "spirv-tools of conda-forge and of most distributions",
                             arguments[0]);
    return !error || command_error(command, "cannot run '%s': %s", arguments[0], strerror(error));
}

static void print_messages(const ProgramResult *result)
{
    fwrite(result->messages.bytes, 1, result->messages.length, stderr);
}

static void finish(ProgramResult *result)
{
    free(result->output.bytes);
    free(result->messages.bytes);
}

/* Keeps quiet about a success, as some builds take any message for a failure. */
static bool convert(const Command *command, const char *const *arguments,
                    const glspv_module *module, FileContents *output)
{
    ProgramResult result;
    bool is_converted = run_tool(command, arguments, module, &result);
    if (is_converted && (!result.succeeded || result.output.length == 0)) {
        print_messages(&result);
        is_converted = command_error(command, "'%s' failed on the module", arguments[0]);
    }
    *output = (FileContents){0};
    if (is_converted) {
        *output = result.output;
        result.output.bytes = NULL;
    }
    finish(&result);
    return is_converted;
}

bool spirv_tools_optimize(const Command *command, unsigned optimizer_flags, glspv_module *module,
                          FileContents *storage)
{
    enum { FIXED_COUNT = 5 };
    const char *arguments[FIXED_COUNT + OPTIMIZER_ARGUMENT_COUNT + 1] = {
        "spirv-opt", environment_argument(command, module), "-", "-o", "-"};
    size_t count = FIXED_COUNT;
    if (!(optimizer_flags & OPTIMIZE_VALIDATE_FIRST))
        arguments[count++] = "--skip-validation";
    for (size_t i = 0; i < OPTIMIZER_ARGUMENT_COUNT; i++) {
        if (optimizer_flags & optimizer_arguments[i].flag)
            arguments[count++] = optimizer_arguments[i].text;
    }
    if (!convert(command, arguments, module, storage))
        return false;
    if (!narrow_constants_declare(storage)) {
        free(storage->bytes);
        *storage = (FileContents){0};
        return command_error(command, "out of memory");
    }
    module->words = storage->bytes;
    module->word_count = storage->length / sizeof *module->words;
    return true;
}

bool spirv_tools_validate(const Command *command, const glspv_module *module)
{
    /* What these allow takes a feature of the device, and the shader has asked for it by name. */
    const char *const arguments[] = {"spirv-val",
                                     "--scalar-block-layout",
                                     "--workgroup-scalar-block-layout",
                                     "--allow-offset-texture-operand",
                                     "--allow-vulkan-32-bit-bitwise",
                                     "--target-env",
                                     strchr(environment_argument(command, module), '=') + 1,
                                     "-",
                                     NULL};
    ProgramResult result;
    bool goes_on = run_tool(command, arguments, module, &result);
    if (goes_on && !result.succeeded) {
        fputs("error: SPIRV-Tools Validation Errors\n", stderr);
        print_messages(&result);
        goes_on = command->personality != PERSONALITY_GLSPV;
    }
    finish(&result);
    return goes_on;
}

bool spirv_tools_disassemble(const Command *command, const glspv_module *module, const char *path)
{
    const char *const arguments[] = {"spirv-dis", "--no-color", "-", NULL};
    FileContents text;
    if (!convert(command, arguments, module, &text))
        return false;
    int error = platform_write_file(strcmp(path, "-") == 0 ? NULL : path, text.bytes, text.length);
    free(text.bytes);
    return !error || command_error(command, "cannot write '%s': %s", path, strerror(error));
}
