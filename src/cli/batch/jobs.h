/* A job is the command line of one ordinary compile. Since it is read and carried out by the same
 * code as a process's own, it makes the same bytes and the same messages. */
#ifndef GLSPV_CLI_BATCH_JOBS_H
#define GLSPV_CLI_BATCH_JOBS_H

#include "cli/command/command.h"
#include "cli/io/delivery.h"
#include "support/string_array.h"

/* What a job prints, kept until those before it have had their turn. */
typedef struct Transcript {
    TextBuffer out, err;
    Findings findings;
} Transcript;

typedef struct Job {
    StringArray line; /* empty if it was refused; the transcript then says why */
    char *label;      /* tells the user which job this is */
    bool needs_label; /* since the name of its shader does not tell */
    Transcript transcript;
    Delivery delivery; /* what it has kept until all jobs have run */
    ExitStatus status;
    bool is_done;
} Job;

/* Zeroed, it is empty. */
typedef struct JobList {
    Job *items;
    size_t count, capacity;
} JobList;

/* Whether so many more jobs are within the limit. False once it has complained. */
bool jobs_have_room(const JobList *jobs, uintmax_t count, const Command *command);

/* Takes over what the job holds, even when it fails. False once it has complained. */
bool jobs_add(JobList *jobs, Job *job, const Command *command);

/* Destroys all but the first `count`. */
void jobs_truncate(JobList *jobs, size_t count);
void jobs_destroy(JobList *jobs);

void job_destroy(Job *job);

/* An empty one, for a job of this command. A format that the command names holds for the job. */
Transcript transcript_for(const Command *command);

/* Makes the workspace print to the transcript. */
void transcript_attach(Transcript *transcript, Workspace *workspace);
void transcript_destroy(Transcript *transcript);

/* Makes the workspace that of the job. */
void job_attach(Job *job, Workspace *workspace);

/* Reads a line of a batch, as `command_line_parse` does, and refuses what has no place there. */
bool job_parse(Command *command, Workspace *workspace, const Job *job);

/* Sets the job's status and transcript. If it keeps outputs, `job_send_kept` must follow. */
void job_run(Job *job, Workspace *workspace);
void job_send_kept(Job *job, Workspace workspace);

#endif
