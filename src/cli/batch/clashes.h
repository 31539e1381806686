/* Jobs run in any order, so a file that one writes must be none that another writes or reads. */
#ifndef GLSPV_CLI_BATCH_CLASHES_H
#define GLSPV_CLI_BATCH_CLASHES_H

#include "cli/batch/jobs.h"

/* Enters the jobs' inputs and outputs in the ledger, and changes no file. False once it has
 * complained. */
bool clashes_check(const JobList *jobs, const Command *batch);

#endif
