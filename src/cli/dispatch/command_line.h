/* Reads and carries out a command line, with the flags of the program that it names. */
#ifndef GLSPV_CLI_DISPATCH_COMMAND_LINE_H
#define GLSPV_CLI_DISPATCH_COMMAND_LINE_H

#include "cli/io/delivery.h"
#include "cli/io/file_cache.h"
#include "cli/io/ledger.h"
#include "cli/io/mending.h"

/* What the process's own workspace points to. */
typedef struct WorkspaceStorage {
    Findings findings;
    Delivery delivery;
    FileCache included_files;
    Ledger ledger;
    Mending mending;
    CompileMemory memory;
} WorkspaceStorage;

/* For the standard streams. */
Workspace workspace_open(WorkspaceStorage *storage);
void workspace_close(Workspace *workspace);

/* `line` starts with the program's name, ends with NULL and must outlast the command. False once it
 * has complained. Either way, call `command_destroy`. */
bool command_line_parse(Command *command, Workspace *workspace, char *const *line);

/* These two are for a command that compiles, and is no batch. */
ExitStatus command_compile(const Command *command);

/* Adds the paths that it writes if all goes well. */
void command_list_outputs(const Command *command, StringArray *paths);

/* For any action but compiling and serving: prints the help, a version or a list. */
ExitStatus command_print_information(const Command *command);

#endif
