/* The file of --batch: a command line on each line, quoted as in a file of arguments. */
#include "cli/batch/plan.h"

#include "cli/io/argument_files.h"
#include "cli/io/inputs.h"

#include <stdlib.h>
#include <string.h>

static bool complete_line(const Command *batch, Workspace *workspace, const StringArray *words,
                          StringArray *line)
{
    StringArray joined = {0};
    arguments_join_batch_line(batch, words, &joined);
    Command speaker = command_named(workspace, joined.count ? joined.items[0] : batch->program);
    bool is_complete = joined.is_out_of_memory
                           ? command_error(&speaker, "out of memory")
                           : argument_files_expand(&speaker, joined.items, line);
    strings_destroy(&joined);
    return is_complete;
}

static bool read_line(const Command *batch, Workspace *workspace, char *text, StringArray *line)
{
    Command speaker = command_named(workspace, batch->program);
    StringArray words = {0};
    bool is_read = false;
    if (!arguments_split(text, &words))
        command_error(&speaker, "a quote is never closed");
    else if (words.is_out_of_memory)
        command_error(&speaker, "out of memory");
    else
        is_read = complete_line(batch, workspace, &words, line);
    strings_destroy(&words);
    return is_read;
}

typedef enum LineKind { LINE_WRONG, LINE_OF_ONE_JOB, LINE_EXPANDED } LineKind;

/* Adds the jobs of a line that stands for several. */
static LineKind examine_line(JobList *jobs, Workspace *workspace, const Job *job)
{
    Command command;
    LineKind kind = job_parse(&command, workspace, job) ? LINE_OF_ONE_JOB : LINE_WRONG;
    if (kind == LINE_OF_ONE_JOB && command_has(&command, SWITCH_BATCH)) {
        size_t count = jobs->count;
        kind = expansion_add_jobs(jobs, &command, job->label) ? LINE_EXPANDED : LINE_WRONG;
        if (kind == LINE_WRONG)
            jobs_truncate(jobs, count);
    }
    command_destroy(&command);
    return kind;
}

static bool add_line(JobList *jobs, const Command *batch, char *text, const char *file,
                     size_t number)
{
    TextBuffer label = {0};
    buffer_format(&label, "%s:%zu", file, number);
    Job job = {
        .label = buffer_take(&label),
        .needs_label = true,
        .transcript = transcript_for(batch),
    };
    Workspace workspace = *batch->workspace;
    job_attach(&job, &workspace);
    LineKind kind = read_line(batch, &workspace, text, &job.line)
                        ? examine_line(jobs, &workspace, &job)
                        : LINE_WRONG;
    switch (kind) {
    case LINE_EXPANDED: job_destroy(&job); return true;
    case LINE_WRONG: strings_destroy(&job.line); break;
    /* It gives any warnings about its flags again when it runs. */
    case LINE_OF_ONE_JOB: transcript_destroy(&job.transcript); break;
    }
    return jobs_add(jobs, &job, batch);
}

bool batch_file_add_jobs(JobList *jobs, const Command *batch, const char *path)
{
    bool is_standard_input = strcmp(path, "-") == 0;
    char *text = text_file_read(batch, is_standard_input ? NULL : path);
    bool are_added = text != NULL;
    char *next = text;
    size_t number = 0;
    for (char *line; are_added && (line = arguments_next_line(&next, &number));)
        are_added = add_line(jobs, batch, line, is_standard_input ? "stdin" : path, number);
    free(text);
    return are_added;
}
