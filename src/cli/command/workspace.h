/* What a command prints to and works with. The process has one, and so has each job of a batch. */
#ifndef GLSPV_CLI_COMMAND_WORKSPACE_H
#define GLSPV_CLI_COMMAND_WORKSPACE_H

#include "cli/command/findings.h"
#include "cli/command/memory.h"
#include "cli/command/stream.h"
#include "cli/io/delivery.h"
#include "cli/io/file_cache.h"
#include "cli/io/ledger.h"
#include "glspv.h"

typedef struct Workspace {
    Stream out, err;
    Findings *findings;
    Delivery *delivery;
    FileCache *included_files; /* this and the ledger are the whole process's */
    Ledger *ledger;
    glspv_context *context; /* NULL until a command needs one; the workspace's maker destroys it */
    CompileMemory *memory;  /* for that context; NULL for malloc */
    const char *job;        /* its label; NULL outside the jobs of a batch */
} Workspace;

/* What the process's own workspace points to. */
typedef struct WorkspaceStorage {
    Findings findings;
    Delivery delivery;
    FileCache included_files;
    Ledger ledger;
    CompileMemory memory;
} WorkspaceStorage;

/* For the standard streams. */
Workspace workspace_open(WorkspaceStorage *storage);
void workspace_close(Workspace *workspace);

#endif
