#include "cli/command/workspace.h"

Workspace workspace_open(WorkspaceStorage *storage)
{
    *storage = (WorkspaceStorage){0};
    return (Workspace){
        .out.destination = stdout,
        .err.destination = stderr,
        .findings = &storage->findings,
        .delivery = &storage->delivery,
        .included_files = &storage->included_files,
        .ledger = &storage->ledger,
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
}
