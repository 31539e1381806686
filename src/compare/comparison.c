/* Runs both compilers on each shader, on threads, and gives each a verdict. */
#include "compare/comparison.h"

#include "compare/settings.h"
#include "platform/folders.h"
#include "platform/threads.h"
#include "spirv/grammar/enums.h"
#include "support/parallel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Verdict judge_rejection(TextBuffer *text, const Attempt *theirs, const Attempt *ours)
{
    const char *who = ours->is_accepted     ? "only the reference rejects"
                      : theirs->is_accepted ? "only glspv rejects"
                                            : "both reject";
    const TextBuffer *reason = theirs->is_accepted ? &ours->reason : &theirs->reason;
    buffer_format(text, "%s it\n  %s\n", who, reason->length ? reason->bytes : "with no message");
    return theirs->is_accepted == ours->is_accepted ? VERDICT_BOTH_REJECT : VERDICT_DIFFERENT;
}

static bool is_binary(const FileContents *module)
{
    const uint32_t magic_number = SpvMagicNumber;
    return module->length >= sizeof magic_number &&
           memcmp(module->bytes, &magic_number, sizeof magic_number) == 0;
}

static Verdict judge_optimized(TextBuffer *text, glspv_target target, const FileContents *theirs,
                               const FileContents *ours)
{
    if (!is_binary(theirs))
        return VERDICT_UNCHECKED;
    Attempt our_check = attempt_validate(ours, target);
    Verdict verdict = our_check.error ? VERDICT_UNCHECKED : VERDICT_VALID;
    if (!our_check.error && !our_check.is_accepted) {
        Attempt their_check = attempt_validate(theirs, target);
        verdict = their_check.is_accepted ? VERDICT_DIFFERENT : VERDICT_BOTH_INVALID;
        buffer_format(text, "%s invalid\n  %s\n",
                      their_check.is_accepted ? "only glspv's module is" : "both modules are",
                      buffer_text(&our_check.reason));
        attempt_destroy(&their_check);
    }
    attempt_destroy(&our_check);
    return verdict;
}

static Verdict judge(TextBuffer *text, const Settings *settings, const Attempt *theirs,
                     const Attempt *ours)
{
    if (theirs->error || ours->error) {
        buffer_format(text, "cannot run %s: %s\n", theirs->error ? "the reference" : "glspv",
                      strerror(theirs->error ? theirs->error : ours->error));
        return VERDICT_TROUBLE;
    }
    if (!theirs->is_accepted || !ours->is_accepted)
        return judge_rejection(text, theirs, ours);
    if (!theirs->module.bytes) {
        buffer_append_text(text, "with these flags, the reference writes no module\n");
        return VERDICT_TROUBLE;
    }
    if (settings->optimizes)
        return judge_optimized(text, settings->target, &theirs->module, &ours->module);
    if (theirs->module.length == ours->module.length && ours->module.bytes &&
        memcmp(theirs->module.bytes, ours->module.bytes, ours->module.length) == 0)
        return VERDICT_SAME;
    difference_describe(text, &theirs->module, &ours->module);
    return VERDICT_DIFFERENT;
}

static void compare_shader(const Comparison *comparison, size_t index)
{
    const Settings *settings = comparison->settings;
    Finding *finding = &comparison->findings[index];
    buffer_format(&finding->output, "%s/%zu.spv", comparison->folder, index);
    const char *output = buffer_text(&finding->output);
    StringArray line = reference_command_line(comparison->reference, settings,
                                              settings->shaders.items[index], output);
    line.is_out_of_memory |= finding->output.is_out_of_memory;
    Attempt theirs = attempt_compile(comparison->reference->program, &line, output);
    Attempt ours = attempt_compile(buffer_text(&settings->glspv), &line, output);
    finding->verdict = judge(&finding->text, settings, &theirs, &ours);
    finding->is_timed =
        finding->verdict != VERDICT_TROUBLE && theirs.is_accepted && ours.is_accepted;
    finding->their_size = theirs.module.length;
    finding->our_size = ours.module.length;
    finding->their_seconds = theirs.seconds;
    finding->our_seconds = ours.seconds;
    attempt_destroy(&theirs);
    attempt_destroy(&ours);
    strings_destroy(&line);
}

typedef struct Queue {
    const Comparison *comparison;
    bool shows_progress;
    Mutex *mutex; /* guards the rest */
    size_t started_count;
    int progress_width;
} Queue;

/* False if none is left. */
static bool take_shader(Queue *queue, size_t *index)
{
    size_t count = queue->comparison->settings->shaders.count;
    platform_mutex_lock(queue->mutex);
    *index = queue->started_count++;
    if (queue->shows_progress && *index < count)
        queue->progress_width = fprintf(stderr, "\r[%zu/%zu]", *index + 1, count);
    platform_mutex_unlock(queue->mutex);
    return *index < count;
}

static void work(void *shared_queue)
{
    Queue *queue = shared_queue;
    for (size_t index = 0; take_shader(queue, &index);)
        compare_shader(queue->comparison, index);
}

bool comparison_run(Comparison *comparison, const Settings *settings, const Reference *reference)
{
    *comparison = (Comparison){settings, reference, platform_make_temporary_folder(), NULL};
    if (!comparison->folder)
        return complain("cannot make a temporary folder: %s", strerror(errno));
    comparison->findings = calloc(settings->shaders.count, sizeof *comparison->findings);
    Queue queue = {
        .comparison = comparison,
        .shows_progress = platform_is_terminal(stderr),
        .mutex = comparison->findings ? platform_mutex_create() : NULL,
    };
    if (!queue.mutex)
        return complain("out of memory");
    work_in_parallel(work, &queue, settings->thread_count, settings->shaders.count);
    if (queue.shows_progress)
        fprintf(stderr, "\r%*s\r", queue.progress_width, "");
    platform_mutex_destroy(queue.mutex);
    return true;
}

void comparison_destroy(Comparison *comparison)
{
    for (size_t i = 0; comparison->findings && i < comparison->settings->shaders.count; i++) {
        buffer_destroy(&comparison->findings[i].text);
        buffer_destroy(&comparison->findings[i].output);
    }
    free(comparison->findings);
    if (comparison->folder)
        platform_remove(comparison->folder);
    free(comparison->folder);
}
