/* glspv-compare: whether glspv makes the same bytes of your shaders as your glslang or glslc. */
#include "compare/comparison.h"
#include "compare/complain.h"
#include "compare/speed.h"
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

static ExitStatus print_findings(const Comparison *comparison)
{
    const StringArray *shaders = &comparison->settings->shaders;
    size_t counts[VERDICT_COUNT] = {0};
    for (size_t i = 0; i < shaders->count; i++) {
        const Finding *finding = &comparison->findings[i];
        counts[finding->verdict]++;
        if (finding->verdict != VERDICT_SAME)
            printf("\n%s: %s", shaders->items[i], buffer_text(&finding->text));
    }
    printf("\nOf %zu shader%s: %zu with the same bytes, %zu different, %zu rejected by both",
           shaders->count, shaders->count == 1 ? "" : "s", counts[VERDICT_SAME],
           counts[VERDICT_DIFFERENT], counts[VERDICT_BOTH_REJECT]);
    if (counts[VERDICT_TROUBLE] > 0)
        printf(", %zu not compared", counts[VERDICT_TROUBLE]);
    puts(".");
    if (counts[VERDICT_BOTH_REJECT] > 0)
        puts("If your build compiles those that both reject, give its flags after --.");
    if (counts[VERDICT_TROUBLE] > 0 || counts[VERDICT_BOTH_REJECT] == shaders->count)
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
