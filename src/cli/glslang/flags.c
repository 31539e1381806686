/* The table of glslang's flags, and those of its actions that belong to no larger topic. */
#include "cli/glslang/glslang.h"

#include "cli/flags/flags.h"
#include "cli/glslang/flags.h"
#include "cli/io/inputs.h"

#include <stdlib.h>
#include <string.h>

static bool set_reflection_flag(Argument *argument)
{
    argument->command->reflection_flags |= argument->constant;
    return true;
}

static bool set_reflection_path(Argument *argument)
{
    argument->command->reflection_path = argument->value;
    argument->is_for_batch = true;
    if (strcmp(argument->value, "-") == 0)
        argument->command->switches |= SWITCH_QUIET;
    return true;
}

static bool set_stage(Argument *argument)
{
    argument->command->stage = stage_of_suffix(argument->value);
    if (argument->command->stage != GLSPV_STAGE_UNKNOWN)
        return true;
    return command_error(argument->command, "unknown stage '%s'; --help lists the stages",
                         argument->value);
}

static bool set_array_name(Argument *argument)
{
    argument->command->array_name = argument->value;
    argument->command->switches |= SWITCH_HEXADECIMAL;
    argument->is_for_batch = true;
    return true;
}

static bool add_preamble(Argument *argument)
{
    Command *command = argument->command;
    buffer_format(&command->preamble, "%s\n", argument->value);
    command->options.preamble = buffer_text(&command->preamble);
    invocation_add_setting(command, "preamble-text", argument->value);
    return !command->preamble.is_out_of_memory || command_error(command, "out of memory");
}

static bool add_recorded_macro(Argument *argument)
{
    invocation_add_setting(argument->command, argument->constant ? "undef-macro " : "define-macro ",
                           argument->value);
    return add_macro(argument);
}

static bool set_glsl_version(Argument *argument)
{
    static const char versions[][6] = {"100",   "110",   "120",   "130", "140", "150",
                                       "300es", "310es", "320es", "330", "400", "410",
                                       "420",   "430",   "440",   "450", "460"};
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++) {
        if (strcmp(argument->value, versions[i]) == 0) {
            argument->command->options.glsl_version = (uint32_t)strtoul(versions[i], NULL, 10);
            return true;
        }
    }
    return command_error(argument->command,
                         "unknown version '%s'; use 100 to 150, 330, 400 to 460, or 300es to 320es",
                         argument->value);
}

static bool set_entry_point(Argument *argument)
{
    GlslangState *state = argument->state;
    state->entry_point = argument->value;
    return true;
}

static bool set_source_entry_point(Argument *argument)
{
    GlslangState *state = argument->state;
    state->source_entry_point = argument->value;
    return true;
}

static bool set_max_errors(Argument *argument)
{
    if (!read_number(argument->value, &argument->command->options.max_errors))
        return command_error(argument->command, "--max-errors takes a count, not '%s'",
                             argument->value);
    argument->command->switches |= SWITCH_MAX_ERRORS;
    return true;
}

static bool set_format(Argument *argument)
{
    argument->command->switches |= SWITCH_FORMAT;
    argument->is_for_batch = true;
    return format_named(argument->value, &argument->command->format) ||
           command_error(argument->command,
                         "'%s' is no format; there are rich, glslang, glslc, json and sarif",
                         argument->value);
}

static const Flag flags[] = {
#include "cli/glslang/flags.def"
};

static const FlagTable table = {flags, sizeof flags / sizeof *flags};

/* Any other argument would be without effect. */
static bool check_server_flags(const Command *command, char *const *arguments)
{
    for (; *arguments; arguments++) {
        const Flag *flag = flag_table_match(table, &arguments).flag;
        if (!flag || flag->apply != set_action)
            return command_error(command,
                                 "--lsp takes no other arguments; flags belong in glspv.flags");
    }
    return true;
}

bool glslang_parse_flags(Command *command, char *const *arguments)
{
    GlslangState state = {0};
    if (!flags_parse(table, arguments, command, &state))
        return false;
    if (command->action == ACTION_SERVE)
        return check_server_flags(command, arguments);
    return command->action != ACTION_COMPILE ||
           (glslang_settle(command, &state) && invocation_record(command, arguments));
}

void glslang_print_flags(const Stream *stream)
{
    flags_print_help(table, stream);
}
