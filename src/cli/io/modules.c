/* Loads, lists and disassembles modules. */
#include "cli/io/modules.h"

#include "cli/io/inputs.h"
#include "cli/io/messages.h"
#include "cli/io/writing.h"

#include <string.h>

static bool take_result(const Command *command, glspv_status status, const char *name,
                        glspv_module *module)
{
    glspv_context *context = command->workspace->context;
    if (status == GLSPV_OK)
        *module = *glspv_get_module(context, 0);
    else if (status == GLSPV_INVALID_MODULE)
        command_file_error(command, name, "cannot use '%s': %s", name,
                           glspv_get_diagnostic(context, 0)->message);
    else
        messages_report(command, context, status, (StringList){&name, 1});
    return status == GLSPV_OK;
}

bool module_load(const Command *command, const glspv_source *file, glspv_module *module)
{
    glspv_context *context = command->workspace->context;
    const glspv_options *options = &command->options;
    if (path_has_suffix(file->name, ".spvasm"))
        return take_result(command, glspv_assemble(context, file, options), file->name, module);
    if (file->length % sizeof(uint32_t) != 0)
        return command_file_error(command, file->name,
                                  "'%s' is not a SPIR-V module: its size is not a multiple of 4",
                                  file->name);
    *module = (glspv_module){.words = (const void *)file->text,
                             .word_count = file->length / sizeof(uint32_t)};
    /* What is only to be looked at may well be damaged. */
    if (!command->output && !options->optimization && !(options->flags & GLSPV_STRIP_DEBUG_INFO))
        return true;
    glspv_status status = glspv_optimize(context, module->words, module->word_count, options);
    return take_result(command, status, file->name, module);
}

bool module_list(const Command *command, const glspv_module *module, const char *name)
{
    const char *text = NULL;
    glspv_status status =
        glspv_list_module(command->workspace->context, module->words, module->word_count, &text);
    if (status == GLSPV_INVALID_MODULE)
        return command_file_error(command, name, "'%s' is not a SPIR-V module: %s", name, text);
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
        return command_file_error(command, name, "cannot disassemble the module of '%s': %s", name,
                                  text);
    if (status != GLSPV_OK)
        return command_error(command, "out of memory");
    return write_output(command, path, text, strlen(text));
}
