#include "cli/glslang/reflection.h"

#include "cli/io/writing.h"

#include <string.h>

bool reflection_check(const Command *command)
{
    if (command_has(command, SWITCH_PRINT_REFLECTION) && !command_links(command))
        return command_error(command, "-q describes a linked program; add -l");
    if (!command->reflection_path)
        return true;
    if (!command_makes_modules(command))
        return command_error(command,
                             "--reflect-json describes modules; it needs -V or -G, and no -E");
    return true;
}

static ExitStatus emit(const Command *command, glspv_context *context,
                       glspv_reflection_format format, const char *path)
{
    const char *text = NULL;
    glspv_status status =
        glspv_format_reflection(context, format, command->reflection_flags, &text);
    if (status != GLSPV_OK) {
        command_error(command, "cannot reflect the program: %s", glspv_status_text(status));
        return STATUS_COMPILE;
    }
    return write_output(command, path, text, strlen(text)) ? STATUS_SUCCESS : STATUS_USAGE;
}

ExitStatus reflection_emit(const Command *command, glspv_context *context)
{
    ExitStatus status = STATUS_SUCCESS;
    if (command_has(command, SWITCH_PRINT_REFLECTION))
        status = emit(command, context, GLSPV_REFLECTION_GLSLANG, "-");
    if (status == STATUS_SUCCESS && command->reflection_path)
        status = emit(command, context, GLSPV_REFLECTION_JSON, command->reflection_path);
    return status;
}
