/* What a batch prints: each job's transcript in the order of the jobs, progress and a summary. One
 * thread at a time may call these. */
#ifndef GLSPV_CLI_BATCH_REPORT_H
#define GLSPV_CLI_BATCH_REPORT_H

#include "cli/batch/jobs.h"

typedef struct Report {
    const Command *batch;
    const JobList *jobs;
    size_t done_count, printed_count, failed_count;
    bool is_on_terminal;
    double start_time, progress_time;
    int progress_width; /* 0 unless the progress is on the screen */
} Report;

void report_start(Report *report, const Command *batch, const JobList *jobs);

/* Takes note that one more job has run. */
void report_progress(Report *report);

/* Takes note that the job's status is final, and prints those whose turn has come. */
void report_job(Report *report, Job *job);

/* Returns the worst status of any job. */
ExitStatus report_finish(Report *report);

#endif
