/* What a command prints to and works with. The process has one, and so has each thread of a batch.
 */
#ifndef GLSPV_CLI_WORKSPACE_H
#define GLSPV_CLI_WORKSPACE_H

#include "cli/file_cache.h"
#include "cli/stream.h"
#include "glspv.h"

typedef struct Workspace {
    Stream out, err;
    Stream documents; /* for diagnostics as JSON or SARIF */
    FileCache *included_files;
    glspv_context *context; /* NULL until a command needs one; the workspace's maker destroys it */
    bool is_in_batch;
} Workspace;

#endif
