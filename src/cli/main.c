#include "cli/argument_files.h"
#include "cli/glslang_flags.h"
#include "cli/glslc.h"
#include "cli/limits_file.h"
#include "cli/run.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

static ExitStatus list_extensions(void)
{
    for (size_t i = 0; i < glspv_extension_count(); i++)
        puts(glspv_get_extension(i)->name);
    return STATUS_SUCCESS;
}

static ExitStatus perform(const Command *command)
{
    switch (command->action) {
    case ACTION_COMPILE: return run_command(command);
    case ACTION_LIST_EXTENSIONS: return list_extensions();
    case ACTION_PRINT_LIMITS: limits_file_print(); return STATUS_SUCCESS;
    case ACTION_HELP:
        glslang_print_help(command, stdout);
        /* To the reference, asking for help is wrong usage. */
        return command->personality == PERSONALITY_GLSLANG ? STATUS_USAGE : STATUS_SUCCESS;
    default: glslang_print_version(command); return STATUS_SUCCESS;
    }
}

static ExitStatus obey(Command *command, char *const *arguments)
{
    if (command->personality == PERSONALITY_GLSLC)
        return glslc_main(command, arguments);
    return glslang_parse_flags(command, arguments) ? perform(command) : STATUS_USAGE;
}

static ExitStatus finish_output(const Command *command, ExitStatus status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    command_error(command, "cannot write to standard output: %s", strerror(errno));
    return status == STATUS_SUCCESS ? STATUS_USAGE : status;
}

/* Makes the command anew, with room for the arguments that files add. */
static bool expand_argument_files(Command *command, char *const *argv, ExpandedArguments *expanded)
{
    if (!argument_files_expand(command, argv + 1, expanded))
        return false;
    if (expanded->text_count == 0)
        return true;
    command_destroy(command);
    return command_create(command, argv[0], expanded->count);
}

int main(int argc, char **argv)
{
    /* Whole lines do not mingle with those of a parallel build's other jobs. */
    static char error_buffer[BUFSIZ];
    setvbuf(stderr, error_buffer, _IOLBF, sizeof error_buffer);
    platform_start();
    if (argc < 1)
        return STATUS_USAGE;

    Command command;
    ExitStatus status = STATUS_USAGE;
    ExpandedArguments expanded = {0};
    if (command_create(&command, argv[0], (size_t)argc) &&
        (command.personality != PERSONALITY_GLSPV ||
         expand_argument_files(&command, argv, &expanded)))
        status =
            finish_output(&command, obey(&command, expanded.items ? expanded.items : argv + 1));
    command_destroy(&command);
    argument_files_destroy(&expanded);
    return (int)status;
}
