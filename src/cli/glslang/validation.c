/* --spirv-val: runs the validator on a module, and reports what it finds. */
#include "cli/glslang/outputs.h"

#include "support/validator.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The release of SPIRV-Tools that knows every extension that glspv does. */
enum { MATCHING_YEAR = 2026, MATCHING_RELEASE = 4 };

#define TOO_OLD                                                                                    \
    "the spirv-val on PATH is too old to check this module; install SPIRV-Tools %d.%d or later, "  \
    "as from conda-forge"

static void free_result(ProgramResult *result)
{
    free(result->output.bytes);
    free(result->messages.bytes);
}

static void report_refusal(const Command *command, const FileContents *messages)
{
    const char *text = messages->bytes;
    size_t length = messages->length;
    if (!command_makes_document(command)) {
        stream_print(command_err(command), "error: SPIRV-Tools Validation Errors\n");
        stream_write(command_err(command), text, length);
        return;
    }
    while (length > 0 && text[length - 1] == '\n')
        length--;
    command_error(command, "spirv-val refuses the module");
    if (length > 0)
        command_note(command, "%.*s", (int)length, text);
}

/* An earlier release may blame a module for what it does not know. The version is spelled as in
 * "SPIRV-Tools v2025.1". */
static void point_out_age(const Command *command, const FileContents *version)
{
    TextBuffer text = {0};
    buffer_append(&text, version->bytes, version->length);
    const char *digits = buffer_text(&text) + strcspn(buffer_text(&text), "0123456789");
    char *end = NULL;
    unsigned long year = strtoul(digits, &end, 10);
    unsigned long release = *end == '.' ? strtoul(end + 1, NULL, 10) : 0;
    if (*end == '.' &&
        (year < MATCHING_YEAR || (year == MATCHING_YEAR && release < MATCHING_RELEASE)))
        command_note(command,
                     "this spirv-val is %lu.%lu, and may be too old for the module; glspv goes "
                     "with %d.%d",
                     year, release, MATCHING_YEAR, MATCHING_RELEASE);
    buffer_destroy(&text);
}

static void report_failure(const Command *command, const glspv_module *module,
                           const FileContents *messages)
{
    ProgramResult version;
    if (validator_ask_version(command->options.target, module, &version) != 0 ||
        version.succeeded) {
        report_refusal(command, messages);
        point_out_age(command, &version.output);
    } else if (command->personality == PERSONALITY_GLSPV) {
        command_error(command, TOO_OLD, MATCHING_YEAR, MATCHING_RELEASE);
    } else {
        command_warning(command, TOO_OLD, MATCHING_YEAR, MATCHING_RELEASE);
    }
    free_result(&version);
}

bool validation_check(const Command *command, const glspv_module *module)
{
    ProgramResult result;
    int error = validator_run(command->options.target, module, &result);
    /* glslang goes on whatever its validator finds, so builds that ask for it lack the program. */
    bool goes_on = command->personality != PERSONALITY_GLSPV;
    if (error == ENOENT && goes_on)
        command_warning(command, VALIDATOR_IS_MISSING);
    else if (error == ENOENT)
        command_error(command, VALIDATOR_IS_MISSING);
    else if (error)
        command_error(command, "cannot run 'spirv-val': %s", strerror(error));
    else if (!result.succeeded)
        report_failure(command, module, &result.messages);
    free_result(&result);
    return goes_on ? !error || error == ENOENT : !error && result.succeeded;
}
