#include "cli/messages.h"

#include "platform/platform.h"

#include <stdlib.h>

static bool is_like_glslang(const Command *command)
{
    return command->personality == PERSONALITY_GLSLANG && command->format == GLSPV_FORMAT_GLSLANG;
}

static bool only_checks(const Command *command)
{
    return !command_links(command) && !(command->options.flags & GLSPV_PREPROCESS_ONLY);
}

/* When it only checks, the reference numbers its source 0. Editors' linters expect the number. */
const char *messages_source_name(const Command *command, const char *name)
{
    return is_like_glslang(command) && only_checks(command) && !command->shows_absolute_paths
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

/* glslang's format, with the columns or absolute paths that the command asks for. */
static void print_in_detail(const Command *command, const glspv_context *context, FILE *stream)
{
    char *folder = command->shows_absolute_paths ? platform_working_directory() : NULL;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        if (diagnostic->severity == GLSPV_SEVERITY_NOTE)
            continue;
        fputs(diagnostic->severity == GLSPV_SEVERITY_ERROR ? "ERROR: " : "WARNING: ", stream);
        if (diagnostic->file) {
            if (folder && diagnostic->file[0] != '/')
                fprintf(stream, "%s/", folder);
            fprintf(stream, "%s:%lu:", diagnostic->file, (unsigned long)diagnostic->line);
            if (command->shows_columns)
                fprintf(stream, "%lu:", (unsigned long)diagnostic->column);
            fputc(' ', stream);
        }
        fprintf(stream, "%s\n", diagnostic->message);
    }
    free(folder);
}

static void print_diagnostics(const Command *command, glspv_context *context, uint32_t flags,
                              FILE *stream)
{
    if (command->format == GLSPV_FORMAT_GLSLANG &&
        (command->shows_columns || command->shows_absolute_paths))
        print_in_detail(command, context, stream);
    else
        fputs(glspv_format_diagnostics(context, command->format, flags), stream);
}

static bool wants_color(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color) && platform_is_terminal(stream);
}

static void report_as_glspv(const Command *command, glspv_context *context)
{
    bool is_for_people = command->format < GLSPV_FORMAT_JSON;
    if (is_for_people && glspv_diagnostic_count(context) == 0)
        return;
    uint32_t flags = wants_color(stderr) ? GLSPV_FORMAT_COLOR : 0;
    print_diagnostics(command, context, flags, stderr);
    uint32_t limit = command->options.max_errors;
    if (is_for_people && limit && count_errors(context) >= limit)
        command_error(command, "stopped after %zu errors; -C reports them all", (size_t)limit);
}

/* Unless it links, the reference names an input only to tell it from others or to head its
 * diagnostics, and then whatever --quiet says. */
static bool prints_names(const Command *command, const glspv_context *context)
{
    if (command_links(command))
        return !command->hides_file_names;
    return only_checks(command) &&
           (command->inputs.count > 1 || glspv_diagnostic_count(context) > 0);
}

static void report_as_glslang(const Command *command, glspv_context *context, glspv_status status,
                              StringList names)
{
    FILE *stream = only_checks(command) ? stdout : stderr;
    for (size_t i = 0; i < names.count && prints_names(command, context); i++) {
        fputs(names.items[i], stream);
        fputc('\n', stream);
    }
    if (glspv_diagnostic_count(context) == 0)
        return;
    print_diagnostics(command, context, 0, stream);
    if (status == GLSPV_COMPILE_ERROR)
        fprintf(stream, "ERROR: %zu compilation errors.  No code generated.\n\n",
                count_errors(context));
    fputc('\n', stream);
}

void messages_report(const Command *command, glspv_context *context, glspv_status status,
                     StringList names)
{
    bool is_glslang = is_like_glslang(command);
    if (status == GLSPV_OUT_OF_MEMORY)
        command_error(command, "out of memory");
    else if (is_glslang && !command->hides_diagnostics)
        report_as_glslang(command, context, status, names);
    else if (!command->hides_diagnostics)
        report_as_glspv(command, context);
    if (is_glslang && status != GLSPV_OK && command_links(command) &&
        command->options.target != GLSPV_TARGET_NONE)
        puts("SPIR-V is not generated for failed compile or link");
}
