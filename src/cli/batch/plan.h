/* Planning a batch: making its jobs, and checking that they keep out of each other's way. */
#ifndef GLSPV_CLI_BATCH_PLAN_H
#define GLSPV_CLI_BATCH_PLAN_H

#include "cli/batch/jobs.h"

/* batch_file.c */

/* "-" is standard input. A wrong line becomes a job that fails, and the rest go on. False once it
 * has complained. */
bool batch_file_add_jobs(JobList *jobs, const Command *batch, const char *path);

/* expansion.c */

/* `origin` is the place of the command in a batch file, or NULL. False once it has complained. */
bool expansion_add_jobs(JobList *jobs, const Command *command, const char *origin);

/* clashes.c */

/* Enters the jobs' inputs and outputs in the ledger, and changes no file. False once it has
 * complained. */
bool clashes_check(const JobList *jobs, const Command *batch);

#endif
