/* Jobs run in any order, so a file that one writes must be none that another writes or reads. */
#include "cli/batch/plan.h"

#include "cli/dispatch/command_line.h"
#include "cli/io/ledger.h"
#include "cli/io/writing.h"

#include <stdlib.h>

/* Notes the job's inputs in the ledger, and lists its outputs. */
static void survey(const Job *job, const Command *batch, StringArray *outputs)
{
    if (job->line.count == 0)
        return;
    Workspace workspace = *batch->workspace;
    Transcript unheard = {0};
    transcript_attach(&unheard, &workspace);
    workspace.job = job->label;
    Command command;
    if (job_parse(&command, &workspace, job)) {
        command_list_outputs(&command, outputs);
        for (size_t i = 0; i < command.inputs.count; i++)
            ledger_plan_read(&command, command.inputs.items[i]);
    }
    command_destroy(&command);
    transcript_destroy(&unheard);
}

static bool claim(const Job *job, const Command *batch, const StringArray *outputs)
{
    Workspace workspace = *batch->workspace;
    workspace.job = job->label;
    Command speaker = *batch;
    speaker.workspace = &workspace;
    for (size_t i = 0; i < outputs->count; i++) {
        const char *path = outputs->items[i];
        if (!is_standard_output(path) && !ledger_claim_output(&speaker, path))
            return false;
    }
    return !outputs->is_out_of_memory || command_error(batch, "out of memory");
}

bool clashes_check(const JobList *jobs, const Command *batch)
{
    StringArray *outputs = calloc(jobs->count + 1, sizeof *outputs);
    if (!outputs)
        return command_error(batch, "out of memory");
    for (size_t i = 0; i < jobs->count; i++)
        survey(&jobs->items[i], batch, &outputs[i]);
    bool are_apart = true;
    for (size_t i = 0; i < jobs->count; i++) {
        are_apart = are_apart && claim(&jobs->items[i], batch, &outputs[i]);
        strings_destroy(&outputs[i]);
    }
    free(outputs);
    return are_apart;
}
