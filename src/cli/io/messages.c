/* Prints a compile's diagnostics, as glspv or as glslang. */
#include "cli/io/messages.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

static bool is_like_glslang(const Command *command)
{
    return command->personality == PERSONALITY_GLSLANG && command->format == GLSPV_FORMAT_GLSLANG;
}

static bool only_checks(const Command *command)
{
    return !command_links(command) && !(command->options.flags & GLSPV_PREPROCESS_ONLY);
}

/* When it only checks, glslang numbers its source 0. Editors' linters expect the number. */
const char *messages_source_name(const Command *command, const char *name)
{
    return is_like_glslang(command) && only_checks(command) &&
                   !command_has(command, SWITCH_ABSOLUTE_PATHS)
               ? "0"
               : name;
}

static size_t count_errors(const glspv_context *context)
{
    size_t count = 0;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++)
        count += glspv_get_diagnostic(context, i)->severity == GLSPV_SEVERITY_ERROR;
    return count;
}

/* `text` is in glslang's format, which has a line for each diagnostic that is no note. */
static void print_with_folder(const glspv_context *context, const char *text, const Stream *stream)
{
    char *folder = platform_working_directory();
    for (size_t i = 0; i < glspv_diagnostic_count(context) && *text; i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (diagnostic->severity == GLSPV_SEVERITY_NOTE)
            continue;
        int length = (int)strcspn(text, "\n"), heading = (int)strcspn(text, " ") + 1;
        const char *file = diagnostic->file;
        bool needs_folder = folder && file && !platform_is_absolute(file) &&
                            strncmp(text + heading, file, strlen(file)) == 0;
        stream_format(stream, "%.*s%s%s%.*s\n", heading, text, needs_folder ? folder : "",
                      needs_folder ? "/" : "", length - heading, text + heading);
        text += length + 1;
    }
    free(folder);
}

static void print_diagnostics(const Command *command, glspv_context *context, uint32_t flags,
                              const Stream *stream)
{
    flags |= command_has(command, SWITCH_COLUMNS) ? GLSPV_FORMAT_COLUMNS : 0;
    const char *text = glspv_format_diagnostics(context, command->format, flags);
    if (command->format == GLSPV_FORMAT_GLSLANG && command_has(command, SWITCH_ABSOLUTE_PATHS))
        print_with_folder(context, text, stream);
    else
        stream_print(stream, text);
}

static void report_as_glspv(const Command *command, glspv_context *context)
{
    size_t count = glspv_diagnostic_count(context);
    const Stream *stream = command_err(command);
    bool makes_document = command_makes_document(command);
    for (size_t i = 0; i < count && makes_document; i++)
        findings_add(command->workspace->findings, *glspv_get_diagnostic(context, i));
    if (count > 0 && !makes_document)
        print_diagnostics(command, context, stream_wants_color(stream) ? GLSPV_FORMAT_COLOR : 0,
                          stream);
    size_t limit = command->options.max_errors;
    if (limit == 0 || count_errors(context) < limit)
        return;
    /* A program that counts the errors must not find one more. */
    if (makes_document)
        command_note(command, "stopped after %zu errors; -C reports them all", limit);
    else
        command_error(command, "stopped after %zu errors; -C reports them all", limit);
}

/* Unless it links, glslang names an input only to tell it from others or to head its
 * diagnostics, and then whatever --quiet says. */
static bool prints_names(const Command *command, const glspv_context *context)
{
    if (command_links(command))
        return !command_has(command, SWITCH_QUIET) && !command->workspace->job;
    return only_checks(command) &&
           (command->inputs.count > 1 || glspv_diagnostic_count(context) > 0);
}

static void report_as_glslang(const Command *command, glspv_context *context, glspv_status status,
                              StringList names)
{
    const Stream *stream = only_checks(command) ? command_out(command) : command_err(command);
    for (size_t i = 0; i < names.count && prints_names(command, context); i++)
        stream_format(stream, "%s\n", names.items[i]);
    if (glspv_diagnostic_count(context) == 0)
        return;
    print_diagnostics(command, context, 0, stream);
    if (status == GLSPV_COMPILE_ERROR)
        stream_format(stream, "ERROR: %zu compilation errors.  No code generated.\n\n",
                      count_errors(context));
    stream_print(stream, "\n");
}

void messages_report(const Command *command, glspv_context *context, glspv_status status,
                     StringList names)
{
    bool is_glslang = is_like_glslang(command);
    if (status == GLSPV_OUT_OF_MEMORY)
        command_error(command, "out of memory");
    else if (is_glslang && !command_has(command, SWITCH_SILENT))
        report_as_glslang(command, context, status, names);
    else if (!command_has(command, SWITCH_SILENT))
        report_as_glspv(command, context);
    if (is_glslang && status != GLSPV_OK && command_links(command) &&
        command->options.target != GLSPV_TARGET_NONE)
        stream_print(command_out(command), "SPIR-V is not generated for failed compile or link\n");
}
