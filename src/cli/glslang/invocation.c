/* What debug information records of how glslang's command line was called. */
#include "cli/glslang/flags.h"

#include "platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *join(char *const *arguments)
{
    TextBuffer line = {0};
    for (char *const *argument = arguments; *argument; argument++)
        buffer_format(&line, argument == arguments ? "%s" : " %s", *argument);
    return buffer_take(&line);
}

void invocation_add_setting(Command *command, const char *name, const char *value)
{
    TextBuffer setting = {0};
    buffer_append_text(&setting, name);
    buffer_append(&setting, value, strcspn(value, "\n"));
    strings_adopt(&command->debug_settings, buffer_take(&setting));
}

void invocation_add_entry_point(Command *command, const char *entry_point)
{
    invocation_add_setting(command, "entry-point ", entry_point);
    StringArray *settings = &command->debug_settings;
    if (settings->is_out_of_memory)
        return;
    char *added = settings->items[settings->count - 1];
    memmove(settings->items + 1, settings->items, (settings->count - 1) * sizeof *settings->items);
    settings->items[0] = added;
}

bool invocation_record(Command *command, char *const *arguments)
{
    glspv_options *options = &command->options;
    if (command->debug_settings.is_out_of_memory)
        return command_error(command, "out of memory");
    options->debug_settings = (const char *const *)command->debug_settings.items;
    options->debug_setting_count = command->debug_settings.count;
    if (options->debug_level < GLSPV_DEBUG_VARIABLES)
        return true;
    options->debug_arguments = join(arguments);
    if (!options->debug_arguments)
        return command_error(command, "out of memory");
    options->debug_directory = platform_working_directory();
    return options->debug_directory ||
           command_error(command, "cannot record the working directory: %s", strerror(errno));
}
