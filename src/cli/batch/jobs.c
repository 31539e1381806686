/* Keeps the list of jobs, and runs one with its output held back. */
#include "cli/batch/jobs.h"

#include "cli/dispatch/command_line.h"
#include "cli/io/delivery.h"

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

bool jobs_have_room(const JobList *jobs, uintmax_t count, const Command *command)
{
    return count <= MAX_JOBS - jobs->count ||
           command_error(command, "the batch exceeds the limit of %d jobs", MAX_JOBS);
}

bool jobs_add(JobList *jobs, Job *job, const Command *command)
{
    bool is_added = jobs_have_room(jobs, 1, command) &&
                    ((job->label && !job->line.is_out_of_memory && make_room(jobs)) ||
                     command_error(command, "out of memory"));
    if (is_added)
        jobs->items[jobs->count++] = *job;
    else
        job_destroy(job);
    return is_added;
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
    delivery_destroy(&job->delivery);
}

Transcript transcript_for(const Command *command)
{
    bool has_format = command_has(command, SWITCH_FORMAT);
    return (Transcript){.findings = {.format = has_format ? command->format : GLSPV_FORMAT_RICH,
                                     .is_format_fixed = has_format}};
}

void transcript_attach(Transcript *transcript, Workspace *workspace)
{
    workspace->out.held = &transcript->out;
    workspace->err.held = &transcript->err;
    workspace->findings = &transcript->findings;
}

void transcript_destroy(Transcript *transcript)
{
    buffer_destroy(&transcript->out);
    buffer_destroy(&transcript->err);
    findings_clear(&transcript->findings);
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
    if (job->transcript.findings.is_format_fixed) {
        command->format = job->transcript.findings.format;
        command->switches |= SWITCH_FORMAT;
    }
    return true;
}

void job_attach(Job *job, Workspace *workspace)
{
    transcript_attach(&job->transcript, workspace);
    job->transcript.findings.job_name = job->needs_label ? job->label : NULL;
    workspace->delivery = &job->delivery;
    workspace->job = job->label;
}

void job_run(Job *job, Workspace *workspace)
{
    job->status = STATUS_USAGE;
    if (job->line.count == 0)
        return;
    job_attach(job, workspace);
    Command command;
    if (job_parse(&command, workspace, job))
        job->status = command_compile(&command);
    command_destroy(&command);
}

void job_send_kept(Job *job, Workspace workspace)
{
    job_attach(job, &workspace);
    Command speaker = command_named(&workspace, job->line.items[0]);
    if (!delivery_send_kept(&speaker))
        job->status = worse_status(job->status, STATUS_USAGE);
}
