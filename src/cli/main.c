/* The command, whose name says whether it is glspv, glslang or glslc. */
#include "cli/batch/batch.h"
#include "cli/dispatch/command_line.h"
#include "cli/io/argument_files.h"
#include "lsp/lsp.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

static ExitStatus perform(const Command *command)
{
    if (command->action == ACTION_SERVE)
        return lsp_serve() ? STATUS_SUCCESS : STATUS_USAGE;
    if (command->action != ACTION_COMPILE)
        return command_print_information(command);
    ExitStatus status =
        command_has(command, SWITCH_BATCH) ? batch_run(command) : command_compile(command);
    return mending_apply(command) ? status : worse_status(status, STATUS_USAGE);
}

static ExitStatus finish_output(const Command *command, ExitStatus status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    command_error(command, "cannot write to standard output: %s", strerror(errno));
    return status == STATUS_SUCCESS ? STATUS_USAGE : status;
}

static ExitStatus obey(Workspace *workspace, char *const *line)
{
    Command command = command_named(workspace, line[0]);
    StringArray expanded = {0};
    ExitStatus status = STATUS_USAGE;
    if (argument_files_expand(&command, line, &expanded) &&
        command_line_parse(&command, workspace, expanded.items))
        status = finish_output(&command, perform(&command));
    if (!command_print_findings(&command))
        status = worse_status(status, STATUS_USAGE);
    command_destroy(&command);
    strings_destroy(&expanded);
    return status;
}

int main(int argc, char **argv)
{
    /* Whole lines do not mingle with those of a parallel build's other jobs. */
    static char error_buffer[BUFSIZ];
    setvbuf(stderr, error_buffer, _IOLBF, sizeof error_buffer);
    platform_start();
    if (argc < 1)
        return STATUS_USAGE;

    WorkspaceStorage storage;
    Workspace workspace = workspace_open(&storage);
    ExitStatus status = obey(&workspace, argv);
    workspace_close(&workspace);
    return (int)status;
}
