#include "cli/batch/jobs.h"

#include "cli/command_line.h"

#include <stdlib.h>

/* Far above any real build, and below what would fill the memory. */
enum { MAX_JOBS = 1000000 };

static bool make_room(JobList *jobs)
{
    if (jobs->count < jobs->capacity)
        return true;
    size_t capacity = 2 * jobs->capacity + 1;
    Job *items = realloc(jobs->items, capacity * sizeof *items);
    if (items)
        *jobs = (JobList){items, jobs->count, capacity};
    return items != NULL;
}

bool jobs_add(JobList *jobs, Job *job, const Command *command)
{
    if (jobs->count == MAX_JOBS) {
        command_error(command, "the batch exceeds the limit of %d jobs", MAX_JOBS);
    } else if (!job->label || job->line.is_out_of_memory || !make_room(jobs)) {
        command_error(command, "out of memory");
    } else {
        jobs->items[jobs->count++] = *job;
        return true;
    }
    job_destroy(job);
    return false;
}

void jobs_truncate(JobList *jobs, size_t count)
{
    while (jobs->count > count)
        job_destroy(&jobs->items[--jobs->count]);
}

void jobs_destroy(JobList *jobs)
{
    jobs_truncate(jobs, 0);
    free(jobs->items);
}

void job_destroy(Job *job)
{
    strings_destroy(&job->line);
    free(job->label);
    transcript_destroy(&job->transcript);
}

void transcript_attach(Transcript *transcript, Workspace *workspace)
{
    workspace->out.held = &transcript->out;
    workspace->err.held = &transcript->err;
    workspace->documents.held = &transcript->documents;
}

void transcript_destroy(Transcript *transcript)
{
    buffer_destroy(&transcript->out);
    buffer_destroy(&transcript->err);
    buffer_destroy(&transcript->documents);
}

static bool reads_standard_input(const Command *command)
{
    for (size_t i = 0; i < command->inputs.count; i++) {
        if (!command->inputs.items[i])
            return true;
    }
    return false;
}

bool job_parse(Command *command, Workspace *workspace, const Job *job)
{
    if (!command_line_parse(command, workspace, job->line.items))
        return false;
    if (command->action != ACTION_COMPILE)
        return command_error(command, "a line of a batch must compile something");
    if (command->batch.files.count > 0 || command->batch.thread_count > 0)
        return command_error(command, "--batch and -j have no place in a line of a batch");
    if (reads_standard_input(command))
        return command_error(command, "a line of a batch cannot read standard input");
    if (job->has_format) {
        command->format = job->format;
        command->switches |= SWITCH_FORMAT;
    }
    return true;
}

void job_run(Job *job, Workspace *workspace)
{
    job->status = STATUS_USAGE;
    if (job->line.count == 0)
        return;
    transcript_attach(&job->transcript, workspace);
    Command command;
    if (job_parse(&command, workspace, job)) {
        command.options.job_name = job->needs_label ? job->label : NULL;
        job->status = command_compile(&command);
    }
    command_destroy(&command);
}
