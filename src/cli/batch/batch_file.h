/* The file of --batch: a command line on each line, quoted as in a file of arguments. */
#ifndef GLSPV_CLI_BATCH_BATCH_FILE_H
#define GLSPV_CLI_BATCH_BATCH_FILE_H

#include "cli/batch/jobs.h"

/* "-" is standard input. A wrong line becomes a job that fails, and the rest go on. False once it
 * has complained. */
bool batch_file_add_jobs(JobList *jobs, const Command *batch, const char *path);

#endif
