/* Makes and destroys commands, and gives their own messages. */
#include "cli/command/command.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

Command command_named(Workspace *workspace, const char *program_path)
{
    Command command = {
        .workspace = workspace,
        .program = platform_base_name(program_path),
        .options = GLSPV_OPTIONS_INIT,
    };
    if (platform_is_program(program_path, "glslang") ||
        platform_is_program(program_path, "glslangValidator")) {
        command.personality = PERSONALITY_GLSLANG;
        command.format = GLSPV_FORMAT_GLSLANG;
    } else if (platform_is_program(program_path, "glslc")) {
        command.personality = PERSONALITY_GLSLC;
        command.format = GLSPV_FORMAT_GLSLC;
    }
    if (command.personality != PERSONALITY_GLSPV)
        command.options.flags = GLSPV_ALLOW_INVALID_MODULES | GLSPV_NO_ADVICE;
    return command;
}

bool is_compiler_name(const char *word)
{
    return platform_is_program(word, "glspv") ||
           command_named(NULL, word).personality != PERSONALITY_GLSPV;
}

typedef struct Reservation {
    size_t item_count;
    bool has_failed;
} Reservation;

static void *reserve(Reservation *reservation, size_t item_size)
{
    void *items = calloc(reservation->item_count, item_size);
    reservation->has_failed |= !items;
    return items;
}

bool command_reserve(Command *command, size_t argument_count)
{
    Reservation room = {.item_count = argument_count + 1};
    glspv_options *options = &command->options;
    options->macros = command->macros = reserve(&room, sizeof *command->macros);
    options->warnings = command->warnings = reserve(&room, sizeof *command->warnings);
    options->warning_errors = command->warning_errors =
        reserve(&room, sizeof *command->warning_errors);
    options->binding_shifts = command->binding_shifts =
        reserve(&room, sizeof *command->binding_shifts);
    options->default_sets = command->default_sets = reserve(&room, sizeof *command->default_sets);
    options->uniform_locations = command->uniform_locations =
        reserve(&room, sizeof *command->uniform_locations);
    options->block_backings = command->block_backings =
        reserve(&room, sizeof *command->block_backings);
    command->inputs.items = reserve(&room, sizeof(char *));
    command->include_folders.items = reserve(&room, sizeof(char *));
    command->glslc.stages = reserve(&room, sizeof *command->glslc.stages);
    command->batch.files.items = reserve(&room, sizeof(char *));
    command->batch.permutations.items = reserve(&room, sizeof(char *));
    command->batch.job_flags.items = reserve(&room, sizeof(char *));
    return !room.has_failed || command_error(command, "out of memory");
}

void command_destroy(Command *command)
{
    strings_destroy(&command->debug_settings);
    free((void *)command->options.debug_arguments);
    free((void *)command->options.debug_directory);
    free(command->macros);
    free(command->warnings);
    free(command->warning_errors);
    free(command->binding_shifts);
    free(command->default_sets);
    for (size_t i = 0; i < command->options.uniform_location_count; i++)
        free((void *)command->uniform_locations[i].name);
    free(command->uniform_locations);
    free(command->block_backings);
    buffer_destroy(&command->preamble);
    free(command->limits);
    free(command->inputs.items);
    free(command->include_folders.items);
    free(command->glslc.stages);
    free(command->batch.files.items);
    free(command->batch.permutations.items);
    free(command->batch.job_flags.items);
}

glspv_context *command_context(const Command *command)
{
    Workspace *workspace = command->workspace;
    glspv_allocator allocator = memory_allocator(workspace->memory);
    if (!workspace->context)
        workspace->context = glspv_context_create(workspace->memory ? &allocator : NULL);
    if (!workspace->context)
        command_error(command, "out of memory");
    return workspace->context;
}

/* What a word processor or a web page has put into an argument looks right in a message. */
static void point_out_lookalike(const Command *command, const char *message)
{
    static const struct {
        char bytes[4], description[24];
    } lookalikes[] = {
        {"\xC2\xA0", "a non-breaking space"},    {"\xE2\x80\x93", "a typographic dash"},
        {"\xE2\x80\x94", "a typographic dash"},  {"\xE2\x80\x98", "a typographic quote"},
        {"\xE2\x80\x9C", "a typographic quote"}, {"\xE2\x88\x92", "a typographic minus"},
    };
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (strstr(message, lookalikes[i].bytes)) {
            command_note(command, "that holds %s; was the plain character meant?",
                         lookalikes[i].description);
            return;
        }
    }
}

static void print_message(const Command *command, const glspv_diagnostic *message)
{
    if (message->severity == GLSPV_SEVERITY_NOTE)
        stream_format(command_err(command), "note: %s\n", message->message);
    else
        stream_format(command_err(command), "%s: %s: %s\n", command->program,
                      message->severity == GLSPV_SEVERITY_ERROR ? "error" : "warning",
                      message->message);
}

/* Completes the message with its text. */
static void complain(const Command *command, glspv_diagnostic message, const char *format,
                     va_list arguments)
{
    TextBuffer text = {0};
    buffer_format_list(&text, format, arguments);
    message.message = text.is_out_of_memory ? "out of memory" : buffer_text(&text);
    message.source =
        message.file || !command->inputs.count ? message.file : command->inputs.items[0];
    if (command_makes_document(command))
        findings_add(command->workspace->findings, message);
    else
        print_message(command, &message);
    if (message.severity != GLSPV_SEVERITY_NOTE)
        point_out_lookalike(command, message.message);
    buffer_destroy(&text);
}

bool command_error(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(command, (glspv_diagnostic){.severity = GLSPV_SEVERITY_ERROR, .name = "command-error"},
             format, arguments);
    va_end(arguments);
    return false;
}

bool command_file_error(const Command *command, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(
        command,
        (glspv_diagnostic){.severity = GLSPV_SEVERITY_ERROR, .name = "file-error", .file = path},
        format, arguments);
    va_end(arguments);
    return false;
}

void command_warning(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(command,
             (glspv_diagnostic){.severity = GLSPV_SEVERITY_WARNING, .name = "command-warning"},
             format, arguments);
    va_end(arguments);
}

void command_note(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(command, (glspv_diagnostic){.severity = GLSPV_SEVERITY_NOTE, .name = "command-note"},
             format, arguments);
    va_end(arguments);
}

bool command_print_findings(const Command *command)
{
    Findings *findings = command->workspace->findings;
    bool is_expected = command->action == ACTION_COMPILE && !command_has(command, SWITCH_SILENT);
    bool is_printed = !findings_make_document(findings) || (!is_expected && findings->count == 0) ||
                      findings_print(findings, command_err(command));
    findings_clear(findings);
    return is_printed;
}
