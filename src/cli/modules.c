#include "cli/modules.h"

#include "cli/writing.h"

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
