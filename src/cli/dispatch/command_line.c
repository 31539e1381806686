/* Hands a command to the folder of the program that it names, and makes the workspace for it. */
#include "cli/dispatch/command_line.h"

#include "cli/glslang/glslang.h"
#include "cli/glslc/glslc.h"

Workspace workspace_open(WorkspaceStorage *storage)
{
    *storage = (WorkspaceStorage){.included_files.lender = memory_lender(&storage->memory)};
    return (Workspace){
        .out.destination = stdout,
        .err.destination = stderr,
        .findings = &storage->findings,
        .delivery = &storage->delivery,
        .included_files = &storage->included_files,
        .ledger = &storage->ledger,
        .mending = &storage->mending,
        .memory = &storage->memory,
    };
}

void workspace_close(Workspace *workspace)
{
    glspv_context_destroy(workspace->context);
    memory_destroy(workspace->memory);
    findings_clear(workspace->findings);
    delivery_destroy(workspace->delivery);
    file_cache_destroy(workspace->included_files);
    ledger_destroy(workspace->ledger);
    mending_destroy(workspace->mending);
}

bool command_line_parse(Command *command, Workspace *workspace, char *const *line)
{
    size_t count = 0;
    while (line[count])
        count++;
    *command = command_named(workspace, line[0]);
    if (!command_reserve(command, count))
        return false;
    return command->personality == PERSONALITY_GLSLC ? glslc_parse_flags(command, line + 1)
                                                     : glslang_parse_flags(command, line + 1);
}

ExitStatus command_compile(const Command *command)
{
    return command->personality == PERSONALITY_GLSLC ? glslc_run(command) : glslang_run(command);
}

void command_list_outputs(const Command *command, StringArray *paths)
{
    if (command->personality == PERSONALITY_GLSLC)
        glslc_list_outputs(command, paths);
    else
        glslang_list_outputs(command, paths);
}

ExitStatus command_print_information(const Command *command)
{
    return command->personality == PERSONALITY_GLSLC ? glslc_print_information(command)
                                                     : glslang_print_information(command);
}
