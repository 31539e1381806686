/* Prints the jobs' transcripts in order, however they finish. */
#include "cli/batch/report.h"

#include "platform/platform.h"

enum { MAX_LISTED_FAILURES = 20 };

static const double seconds_between_progress = 0.1;

void report_start(Report *report, const Command *batch, const JobList *jobs)
{
    double now = platform_seconds();
    *report = (Report){
        .batch = batch,
        .jobs = jobs,
        .is_on_terminal = !command_makes_document(batch) &&
                          !command_has(batch, SWITCH_QUIET | SWITCH_SILENT) &&
                          platform_is_terminal(command_err(batch)->destination),
        .start_time = now,
        .progress_time = now,
    };
}

static void erase_progress(Report *report)
{
    if (report->progress_width == 0)
        return;
    stream_format(command_err(report->batch), "\r%*s\r", report->progress_width, "");
    stream_flush(command_err(report->batch));
    report->progress_width = 0;
}

void report_progress(Report *report)
{
    report->done_count++;
    if (!report->is_on_terminal)
        return;
    double now = platform_seconds();
    if (now < report->progress_time + seconds_between_progress)
        return;
    report->progress_time = now;
    /* It never gets shorter, so it covers the one before. */
    TextBuffer line = {0};
    buffer_format(&line, "[%zu/%zu]", report->done_count, report->jobs->count);
    if (report->failed_count > 0)
        buffer_format(&line, " %zu failed", report->failed_count);
    stream_format(command_err(report->batch), "\r%s", buffer_text(&line));
    stream_flush(command_err(report->batch));
    report->progress_width = (int)line.length;
    buffer_destroy(&line);
}

/* Flushed, so that the order holds where both streams lead to one place. */
static void pass_on(Report *report, const TextBuffer *text, const Stream *stream)
{
    if (text->length == 0)
        return;
    erase_progress(report);
    stream_write(stream, text->bytes, text->length);
    stream_flush(stream);
}

/* A line of a batch file may ask for a document of its own. */
static void pass_on_findings(Report *report, Job *job)
{
    const Findings *findings = &job->transcript.findings;
    if (command_makes_document(report->batch)) {
        Findings *all = report->batch->workspace->findings;
        all->strings.is_out_of_memory |= findings->strings.is_out_of_memory;
        for (size_t i = 0; i < findings->count; i++)
            findings_add(all, findings->items[i]);
    } else if (findings_make_document(findings)) {
        erase_progress(report);
        if (!findings_print(findings, command_err(report->batch)))
            job->status = worse_status(job->status, STATUS_USAGE);
    }
}

static void print_job(Report *report, Job *job)
{
    const Command *batch = report->batch;
    Transcript *transcript = &job->transcript;
    if (transcript->out.is_out_of_memory || transcript->err.is_out_of_memory) {
        command_error(batch, "out of memory for what the job '%s' prints", job->label);
        job->status = worse_status(job->status, STATUS_USAGE);
    }
    if (job->needs_label && transcript->err.length > 0)
        buffer_format(&transcript->err, "%s: note: in the job '%s'\n", batch->program, job->label);
    pass_on(report, &transcript->err, command_err(batch));
    pass_on(report, &transcript->out, command_out(batch));
    pass_on_findings(report, job);
    transcript_destroy(transcript);
}

void report_job(Report *report, Job *job)
{
    job->is_done = true;
    report->failed_count += job->status != STATUS_SUCCESS;
    const JobList *jobs = report->jobs;
    while (report->printed_count < jobs->count && jobs->items[report->printed_count].is_done)
        print_job(report, &jobs->items[report->printed_count++]);
}

static void print_failures(const Report *report)
{
    const JobList *jobs = report->jobs;
    const Stream *stream = command_err(report->batch);
    command_error(report->batch, "%zu of %zu jobs failed:", report->failed_count, jobs->count);
    size_t listed_count = 0;
    for (size_t i = 0; i < jobs->count && listed_count < MAX_LISTED_FAILURES; i++) {
        if (jobs->items[i].status != STATUS_SUCCESS) {
            stream_format(stream, "  %s\n", jobs->items[i].label);
            listed_count++;
        }
    }
    if (report->failed_count > listed_count)
        stream_format(stream, "  and %zu more\n", report->failed_count - listed_count);
}

ExitStatus report_finish(Report *report)
{
    const JobList *jobs = report->jobs;
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < jobs->count; i++)
        status = worse_status(status, jobs->items[i].status);
    erase_progress(report);
    if (report->failed_count > 0 && !command_makes_document(report->batch))
        print_failures(report);
    else if (report->is_on_terminal)
        stream_format(command_err(report->batch), "%zu job%s done in %.0f ms\n", jobs->count,
                      jobs->count == 1 ? "" : "s",
                      1000 * (platform_seconds() - report->start_time));
    return status;
}
