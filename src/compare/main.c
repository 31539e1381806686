/* glspv-compare: whether glspv makes the same bytes of your shaders as your glslang or glslc. */
#include "compare/comparison.h"
#include "compare/settings.h"
#include "glspv.h"

#include <errno.h>
#include <string.h>

/* As those of diff. */
typedef enum ExitStatus { STATUS_SAME, STATUS_DIFFERENT, STATUS_TROUBLE } ExitStatus;

static void print_reference(const Reference *reference)
{
    printf("The reference is %s (%s).\n", reference->program, buffer_text(&reference->version));
    /* A build may add its commit to the version. */
    if (!strstr(buffer_text(&reference->version), buffer_text(&reference->matched)))
        printf("glspv matches another release (%s), and releases differ in their bytes.\n",
               buffer_text(&reference->matched));
    fflush(stdout);
}

static void print_count(size_t count, const char *meaning)
{
    if (count > 0)
        printf(", %zu %s", count, meaning);
}

static void print_sizes(const Comparison *comparison)
{
    size_t theirs = 0, ours = 0;
    for (size_t i = 0; i < comparison->settings->shaders.count; i++) {
        const Finding *finding = &comparison->findings[i];
        theirs += finding->is_timed ? finding->their_size : 0;
        ours += finding->is_timed ? finding->our_size : 0;
    }
    if (theirs > 0)
        printf("Optimized, glspv's modules have %zu bytes, %.1f%% of the reference's %zu.\n", ours,
               100.0 * (double)ours / (double)theirs, theirs);
}

static ExitStatus print_findings(const Comparison *comparison)
{
    const StringArray *shaders = &comparison->settings->shaders;
    size_t counts[VERDICT_COUNT] = {0};
    for (size_t i = 0; i < shaders->count; i++) {
        const Finding *finding = &comparison->findings[i];
        counts[finding->verdict]++;
        if (finding->text.length > 0)
            printf("\n%s: %s", shaders->items[i], buffer_text(&finding->text));
    }
    bool optimizes = comparison->settings->optimizes;
    printf("\nOf %zu shader%s: %zu %s, %zu different, %zu rejected by both", shaders->count,
           shaders->count == 1 ? "" : "s", counts[VERDICT_SAME] + counts[VERDICT_VALID],
           optimizes ? "valid" : "with the same bytes", counts[VERDICT_DIFFERENT],
           counts[VERDICT_BOTH_REJECT]);
    print_count(counts[VERDICT_BOTH_INVALID], "invalid with both");
    print_count(counts[VERDICT_UNCHECKED], "not validated");
    print_count(counts[VERDICT_TROUBLE], "not compared");
    puts(".");
    if (optimizes)
        print_sizes(comparison);
    if (counts[VERDICT_UNCHECKED] > 0)
        puts("To validate the modules, write them as binaries, and put spirv-val on PATH.");
    if (counts[VERDICT_BOTH_REJECT] > 0)
        puts("If your build compiles those that both reject, give its flags after --.");
    if (counts[VERDICT_TROUBLE] + counts[VERDICT_UNCHECKED] > 0 ||
        counts[VERDICT_BOTH_REJECT] == shaders->count)
        return STATUS_TROUBLE;
    return counts[VERDICT_DIFFERENT] > 0 ? STATUS_DIFFERENT : STATUS_SAME;
}

static ExitStatus compare(const Settings *settings)
{
    ExitStatus status = STATUS_TROUBLE;
    Reference reference;
    if (reference_find(&reference, settings)) {
        print_reference(&reference);
        Comparison comparison;
        if (comparison_run(&comparison, settings, &reference)) {
            status = print_findings(&comparison);
            speed_report(&comparison);
        }
        comparison_destroy(&comparison);
    }
    reference_destroy(&reference);
    return status;
}

static ExitStatus obey(const Settings *settings)
{
    if (settings->wants_help)
        settings_print_help();
    else if (settings->wants_version)
        printf("glspv-compare %s\n", glspv_version());
    else
        return compare(settings);
    return STATUS_SAME;
}

int main(int argc, char **argv)
{
    platform_start();
    if (argc < 1)
        return STATUS_TROUBLE;
    Settings settings;
    ExitStatus status = settings_read(&settings, argv) ? obey(&settings) : STATUS_TROUBLE;
    settings_destroy(&settings);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    complain("cannot write to standard output: %s", strerror(errno));
    return STATUS_TROUBLE;
}
