/* What a batch prints: each job's transcript in the order of the jobs, progress and a summary. One
 * thread at a time may call these. */
#ifndef GLSPV_CLI_BATCH_REPORT_H
#define GLSPV_CLI_BATCH_REPORT_H

#include "cli/batch/documents.h"
#include "cli/batch/jobs.h"

typedef struct Report {
    const Command *batch;
    const JobList *jobs;
    size_t done_count, printed_count, failed_count;
    bool is_for_people; /* and not one document, for a program */
    MergedDocument document;
    bool is_on_terminal;
    double start_time, progress_time;
    int progress_width; /* 0 unless the progress is on the screen */
} Report;

/* False once it has complained. Either way, call `report_destroy`. */
bool report_start(Report *report, const Command *batch, const JobList *jobs);

/* Takes note that the job has run, and prints those whose turn has come. */
void report_job(Report *report, Job *job);

/* Returns the worst status of any job. */
ExitStatus report_finish(Report *report);

void report_destroy(Report *report);

#endif
