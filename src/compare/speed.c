/* How much faster glspv is, on the shaders that both compilers take. */
#include "compare/comparison.h"

#include "platform/folders.h"
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

/* A tab ends an argument even after a backslash. False if no line of a batch can hold this one. */
static bool append_argument(TextBuffer *batch, const char *argument)
{
    for (const char *character = argument; *character; character++) {
        buffer_append_text(batch, strchr("\"' ", *character) ? "\\" : "");
        buffer_append(batch, character, 1);
    }
    buffer_append_text(batch, "\t");
    return *argument && !strpbrk(argument, "\t\r\n");
}

static bool write_batch(const Comparison *comparison, TextBuffer *batch)
{
    const Settings *settings = comparison->settings;
    bool is_written = true;
    for (size_t i = 0; i < settings->shaders.count; i++) {
        const Finding *finding = &comparison->findings[i];
        if (!finding->is_timed)
            continue;
        StringArray line = reference_command_line(
            comparison->reference, settings, settings->shaders.items[i], finding->output.bytes);
        is_written &= !line.is_out_of_memory;
        for (size_t j = 0; j < line.count; j++)
            is_written &= append_argument(batch, line.items[j]);
        buffer_append_text(batch, "\n");
        strings_destroy(&line);
    }
    return is_written && !batch->is_out_of_memory;
}

/* On one thread, since the reference's times are added up. False if it cannot be done, as when the
 * flags name one depfile for all. */
static bool time_one_call(const Comparison *comparison, double *seconds)
{
    const char *const line[] = {"glspv", "-j1", "--batch", "-", NULL};
    TextBuffer batch = {0};
    ProgramResult result = {0};
    if (write_batch(comparison, &batch)) {
        double start = platform_seconds();
        platform_run_program_as(buffer_text(&comparison->settings->glspv), line, batch.bytes,
                                batch.length, &result);
        *seconds = platform_seconds() - start;
    }
    for (size_t i = 0; i < comparison->settings->shaders.count; i++)
        platform_remove(buffer_text(&comparison->findings[i].output));
    free(result.output.bytes);
    free(result.messages.bytes);
    buffer_destroy(&batch);
    return result.succeeded;
}

static void print_time(const char *how, double seconds, double their_seconds)
{
    printf("  %-36s %9.3f s  %7.1f times as fast\n", how, seconds, their_seconds / seconds);
}

void speed_report(const Comparison *comparison)
{
    double their_seconds = 0, our_seconds = 0;
    size_t count = 0;
    for (size_t i = 0; i < comparison->settings->shaders.count; i++) {
        const Finding *finding = &comparison->findings[i];
        if (finding->is_timed) {
            their_seconds += finding->their_seconds;
            our_seconds += finding->our_seconds;
            count++;
        }
    }
    if (count == 0)
        return;
    printf("Time for the %zu that both compile:\n", count);
    printf("  %-36s %9.3f s\n", "the reference, a process for each", their_seconds);
    print_time("glspv, a process for each", our_seconds, their_seconds);
    if (time_one_call(comparison, &our_seconds))
        print_time("glspv, in one call on one thread", our_seconds, their_seconds);
}
