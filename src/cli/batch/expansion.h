/* Makes a job of each shader that a command names or has in its folders, for each combination of
 * the permuted macros. */
#ifndef GLSPV_CLI_BATCH_EXPANSION_H
#define GLSPV_CLI_BATCH_EXPANSION_H

#include "cli/batch/jobs.h"

/* `origin` is the place of the command in a batch file, or NULL. False once it has complained. */
bool expansion_add_jobs(JobList *jobs, const Command *command, const char *origin);

#endif
