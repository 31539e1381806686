#include "cli/modules.h"

#include "cli/writing.h"
#include "support/validator.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool module_list(const Command *command, const glspv_module *module, const char *name)
{
    const char *text = NULL;
    glspv_status status =
        glspv_list_module(command->workspace->context, module->words, module->word_count, &text);
    if (status == GLSPV_INVALID_MODULE)
        return command_error(command, "'%s' is not a SPIR-V module: %s", name, text);
    stream_print(command_out(command), text);
    return status == GLSPV_OK || command_error(command, "out of memory");
}

bool module_disassemble(const Command *command, const glspv_module *module, const char *name,
                        const char *path)
{
    const char *text = NULL;
    glspv_status status =
        glspv_disassemble(command->workspace->context, module->words, module->word_count, 0, &text);
    if (status == GLSPV_INVALID_MODULE)
        return command_error(command, "cannot disassemble the module of '%s': %s", name, text);
    if (status != GLSPV_OK)
        return command_error(command, "out of memory");
    return write_output(command, path, text, strlen(text));
}

bool module_validate(const Command *command, const glspv_module *module)
{
    ProgramResult result;
    int error = validator_run(command->options.target, module, &result);
    if (error == ENOENT) {
        command_error(command, VALIDATOR_IS_MISSING);
    } else if (error) {
        command_error(command, "cannot run 'spirv-val': %s", strerror(error));
    } else if (!result.succeeded) {
        stream_print(command_err(command), "error: SPIRV-Tools Validation Errors\n");
        stream_write(command_err(command), result.messages.bytes, result.messages.length);
    }
    free(result.output.bytes);
    free(result.messages.bytes);
    return !error && (result.succeeded || command->personality != PERSONALITY_GLSPV);
}
