/* Finds the user's glslang or glslc, which is the reference here, and runs either compiler. */
#include "compare/compilers.h"

#include "compare/settings.h"
#include "platform/folders.h"
#include "platform/platform.h"
#include "support/validator.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *const usual_references[] = {"glslang", "glslangValidator", "glslc"};

/* Appends all that the program prints. Returns 0 if it ran. */
static int run(const char *program, const char *const *line, bool *succeeded, TextBuffer *printed)
{
    ProgramResult result;
    int error = platform_run_program_as(program, line, "", 0, &result);
    *succeeded = result.succeeded;
    buffer_append(printed, result.output.bytes, result.output.length);
    buffer_append(printed, result.messages.bytes, result.messages.length);
    free(result.output.bytes);
    free(result.messages.bytes);
    return !error && printed->is_out_of_memory ? ENOMEM : error;
}

static int ask_version(const char *program, const char *name, TextBuffer *version)
{
    const char *const line[] = {name, "--version", NULL};
    bool succeeded = false;
    buffer_truncate(version, 0);
    return run(program, line, &succeeded, version);
}

static bool mentions(const TextBuffer *text, const char *words)
{
    return strstr(buffer_text(text), words) != NULL;
}

static void keep_first_line(TextBuffer *text)
{
    buffer_truncate(text, strcspn(buffer_text(text), "\r\n"));
}

/* Once glspv is installed in its place, the first glslang on PATH may be glspv. */
static bool search_path(Reference *reference)
{
    for (size_t i = 0; i < sizeof usual_references / sizeof *usual_references; i++) {
        reference->program = usual_references[i];
        if (ask_version(reference->program, reference->program, &reference->version) == 0 &&
            !mentions(&reference->version, "glspv"))
            return true;
    }
    return complain("PATH has no glslang or glslc other than glspv; name one with --reference");
}

static bool try_named(Reference *reference, const char *program)
{
    reference->program = program;
    int error = ask_version(program, program, &reference->version);
    if (error)
        return complain("cannot run '%s': %s", program, strerror(error));
    return !mentions(&reference->version, "glspv") ||
           complain("'%s' is glspv itself; name the real one with --reference", program);
}

bool reference_find(Reference *reference, const Settings *settings)
{
    *reference = (Reference){0};
    if (!(settings->reference ? try_named(reference, settings->reference) : search_path(reference)))
        return false;
    if (mentions(&reference->version, "Glslang Version"))
        reference->kind = "glslang";
    else if (mentions(&reference->version, "Target: SPIR-V"))
        reference->kind = "glslc";
    else
        return complain("by its --version, '%s' is neither glslang nor glslc", reference->program);
    const char *glspv = buffer_text(&settings->glspv);
    int error = ask_version(glspv, reference->kind, &reference->matched);
    if (error)
        return complain("cannot run '%s': %s; name it with --glspv", glspv, strerror(error));
    if (!mentions(&reference->matched, "glspv"))
        return complain("by its --version, '%s' is not glspv", glspv);
    keep_first_line(&reference->version);
    keep_first_line(&reference->matched);
    return true;
}

void reference_destroy(Reference *reference)
{
    buffer_destroy(&reference->version);
    buffer_destroy(&reference->matched);
}

StringArray reference_command_line(const Reference *reference, const Settings *settings,
                                   const char *shader, const char *output)
{
    StringArray line = {0};
    strings_add(&line, reference->kind);
    if (settings->flags.count == 0 && strcmp(reference->kind, "glslang") == 0)
        strings_add(&line, "-V");
    strings_add_all(&line, (const char *const *)settings->flags.items, settings->flags.count);
    strings_add_all(&line, (const char *const[]){shader, "-o", output}, 3);
    return line;
}

/* The first line that speaks of an error, or else the first of all. */
static void append_reason(TextBuffer *reason, const char *printed)
{
    const char *upper = strstr(printed, "ERROR: "), *lower = strstr(printed, "error: ");
    const char *line = upper ? upper : lower ? lower : printed;
    while (line > printed && line[-1] != '\n')
        line--;
    buffer_append(reason, line, strcspn(line, "\r\n"));
}

Attempt attempt_compile(const char *program, const StringArray *line, const char *output)
{
    Attempt attempt = {.error = ENOMEM};
    if (line->is_out_of_memory)
        return attempt;
    TextBuffer printed = {0};
    double start = platform_seconds();
    attempt.error = run(program, (const char *const *)line->items, &attempt.is_accepted, &printed);
    attempt.seconds = platform_seconds() - start;
    append_reason(&attempt.reason, buffer_text(&printed));
    buffer_destroy(&printed);
    platform_read_file(output, &attempt.module);
    platform_remove(output);
    return attempt;
}

Attempt attempt_validate(const FileContents *module, glspv_target target)
{
    glspv_module words = {.words = module->bytes, .word_count = module->length / sizeof(uint32_t)};
    ProgramResult result;
    Attempt attempt = {.error = validator_run(target, &words, &result)};
    attempt.is_accepted = result.succeeded;
    buffer_append(&attempt.reason, result.messages.bytes, result.messages.length);
    keep_first_line(&attempt.reason);
    free(result.output.bytes);
    free(result.messages.bytes);
    return attempt;
}

void attempt_destroy(Attempt *attempt)
{
    free(attempt->module.bytes);
    buffer_destroy(&attempt->reason);
}
