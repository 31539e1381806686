/* Plans a batch, and hands its jobs to threads. */
#include "cli/batch/batch.h"

#include "cli/batch/plan.h"
#include "cli/batch/report.h"
#include "cli/io/file_cache.h"
#include "cli/io/ledger.h"
#include "cli/io/mending.h"
#include "platform/threads.h"
#include "support/parallel.h"

typedef struct Pool {
    const Command *batch;
    JobList jobs;
    Mutex *mutex; /* guards the rest */
    size_t started_count;
    Report report;
} Pool;

/* Reports the job that a thread has run, if any, and returns its next; NULL if none is left. */
static Job *exchange_job(Pool *pool, Job *done)
{
    platform_mutex_lock(pool->mutex);
    if (done)
        report_progress(&pool->report);
    if (done && done->delivery.count == 0)
        report_job(&pool->report, done);
    Job *next =
        pool->started_count < pool->jobs.count ? &pool->jobs.items[pool->started_count++] : NULL;
    platform_mutex_unlock(pool->mutex);
    return next;
}

static void work(void *shared_pool)
{
    Pool *pool = shared_pool;
    Workspace workspace = *pool->batch->workspace;
    workspace.context = NULL;
    workspace.memory = NULL;
    for (Job *job = NULL; (job = exchange_job(pool, job));)
        job_run(job, &workspace);
    glspv_context_destroy(workspace.context);
}

/* Only now is it known what the jobs include. */
static void send_kept_outputs(Pool *pool)
{
    for (size_t i = 0; i < pool->jobs.count; i++) {
        Job *job = &pool->jobs.items[i];
        if (job->delivery.count > 0) {
            job_send_kept(job, *pool->batch->workspace);
            report_job(&pool->report, job);
        }
    }
}

static bool plan_jobs(JobList *jobs, const Command *batch)
{
    StringList files = batch->batch.files;
    for (size_t i = 0; i < files.count; i++) {
        if (!batch_file_add_jobs(jobs, batch, files.items[i]))
            return false;
    }
    return (files.count > 0 || expansion_add_jobs(jobs, batch, NULL)) && clashes_check(jobs, batch);
}

ExitStatus batch_run(const Command *batch)
{
    Pool pool = {.batch = batch, .mutex = platform_mutex_create()};
    report_start(&pool.report, batch, &pool.jobs);
    ExitStatus status = STATUS_USAGE;
    if (!pool.mutex || !file_cache_share(batch->workspace->included_files) ||
        !ledger_share(batch->workspace->ledger) || !mending_share(batch->workspace->mending)) {
        command_error(batch, "out of memory");
    } else if (plan_jobs(&pool.jobs, batch)) {
        work_in_parallel(work, &pool, batch->batch.thread_count, pool.jobs.count);
        send_kept_outputs(&pool);
        status = report_finish(&pool.report);
    }
    jobs_destroy(&pool.jobs);
    platform_mutex_destroy(pool.mutex);
    return status;
}
