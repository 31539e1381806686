#include "cli/command.h"

#include "cli/invocation.h"
#include "platform/platform.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static Personality personality_of(const char *program)
{
    if (strcmp(program, "glslang") == 0 || strcmp(program, "glslangValidator") == 0)
        return PERSONALITY_GLSLANG;
    return strcmp(program, "glslc") == 0 ? PERSONALITY_GLSLC : PERSONALITY_GLSPV;
}

bool command_create(Command *command, const char *program_path, size_t argument_count)
{
    const char *program = platform_base_name(program_path);
    Personality personality = personality_of(program);
    size_t room = argument_count + 1;
    *command = (Command){
        .program = program,
        .personality = personality,
        .options = GLSPV_OPTIONS_INIT,
        .macros = calloc(room, sizeof *command->macros),
        .warnings = calloc(room, sizeof *command->warnings),
        .format = personality == PERSONALITY_GLSLANG ? GLSPV_FORMAT_GLSLANG : GLSPV_FORMAT_RICH,
        .binding_shifts = calloc(room, sizeof *command->binding_shifts),
        .default_sets = calloc(room, sizeof *command->default_sets),
        .uniform_locations = calloc(room, sizeof *command->uniform_locations),
        .block_backings = calloc(room, sizeof *command->block_backings),
        .inputs.items = calloc(room, sizeof *command->inputs.items),
        .include_folders.items = calloc(room, sizeof *command->include_folders.items),
    };
    command->options.macros = command->macros;
    command->options.warnings = command->warnings;
    command->options.binding_shifts = command->binding_shifts;
    command->options.default_sets = command->default_sets;
    command->options.uniform_locations = command->uniform_locations;
    command->options.block_backings = command->block_backings;
    if (!command->macros || !command->warnings || !command->binding_shifts ||
        !command->default_sets || !command->uniform_locations || !command->block_backings ||
        !command->inputs.items || !command->include_folders.items)
        return command_error(command, "out of memory");
    return true;
}

void command_destroy(Command *command)
{
    invocation_release(&command->options);
    free(command->macros);
    free(command->warnings);
    free(command->binding_shifts);
    free(command->default_sets);
    for (size_t i = 0; i < command->options.uniform_location_count; i++)
        free((void *)command->uniform_locations[i].name);
    free(command->uniform_locations);
    free(command->block_backings);
    free(command->preamble);
    free(command->limits);
    free(command->inputs.items);
    free(command->include_folders.items);
}

static void complain(const Command *command, const char *severity, const char *format,
                     va_list arguments)
{
    fprintf(stderr, "%s: %s: ", command->program, severity);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

bool command_error(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(command, "error", format, arguments);
    va_end(arguments);
    return false;
}

void command_warning(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(command, "warning", format, arguments);
    va_end(arguments);
}
