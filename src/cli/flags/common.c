/* The actions of flags that mean the same to glslang and to glslc. */
#include "cli/flags/flags.h"

#include <string.h>

bool set_library_flag(Argument *argument)
{
    argument->command->options.flags |= argument->constant;
    return true;
}

bool set_switch(Argument *argument)
{
    argument->command->switches |= argument->constant;
    return true;
}

bool set_action(Argument *argument)
{
    argument->command->action = (Action)argument->constant;
    return true;
}

bool set_optimization(Argument *argument)
{
    argument->command->options.optimization = (glspv_optimization)argument->constant;
    return true;
}

bool set_debug_level(Argument *argument)
{
    argument->command->options.debug_level = (glspv_debug_level)argument->constant;
    return true;
}

bool set_output(Argument *argument)
{
    argument->command->output = argument->value;
    argument->is_for_batch = true;
    return true;
}

bool set_depfile(Argument *argument)
{
    argument->command->depfile = argument->value;
    argument->is_for_batch = true;
    return true;
}

bool set_stdin_name(Argument *argument)
{
    argument->command->stdin_name = argument->value;
    argument->command->switches |= SWITCH_STDIN;
    return *argument->value || command_error(argument->command, "--stdin-name needs a file's name");
}

bool add_macro(Argument *argument)
{
    Command *command = argument->command;
    command->macros[command->options.macro_count++] =
        (glspv_macro){argument->value, argument->constant != 0};
    return true;
}

bool add_include_folder(Argument *argument)
{
    list_add(&argument->command->include_folders, argument->value);
    return true;
}

static bool names_warning(const Argument *argument, const char *name)
{
    return glspv_is_warning(name) ||
           command_error(argument->command, "'%s' names no warning", argument->flag);
}

bool add_warning(Argument *argument)
{
    Command *command = argument->command;
    bool disables = strncmp(argument->value, "no-", strlen("no-")) == 0;
    const char *name = disables ? argument->value + strlen("no-") : argument->value;
    if (!names_warning(argument, name))
        return false;
    command->warnings[command->options.warning_count++] = (glspv_warning){name, !disables};
    return true;
}

bool add_warning_error(Argument *argument)
{
    Command *command = argument->command;
    glspv_warning warning = {argument->value, argument->constant != 0};
    if (!names_warning(argument, warning.name))
        return false;
    command->warning_errors[command->options.warning_error_count++] = warning;
    /* So that it overrides an earlier -Wno-NAME. */
    if (warning.enable)
        command->warnings[command->options.warning_count++] = warning;
    return true;
}

bool refuse_hlsl(Argument *argument)
{
    bool is_bare_define = strcmp(argument->flag, "-D") == 0;
    return command_error(argument->command, "'%s' is for HLSL, and glspv compiles only GLSL%s",
                         argument->flag,
                         is_bare_define ? "; to define a macro, write -DNAME without a space" : "");
}

bool settle_editor_flags(Command *command)
{
    bool reads_stdin = false;
    for (size_t i = 0; i < command->inputs.count; i++)
        reads_stdin |= !command->inputs.items[i];
    if (command->stdin_name && !reads_stdin)
        return command_error(command, "--stdin-name needs '-' as an input");
    if (reads_stdin && command_has(command, SWITCH_FIX))
        return command_error(command, "--fix changes files, and cannot change standard input");
    if (!command_has(command, SWITCH_SYNTAX_ONLY))
        return true;
    command->options.optimization = GLSPV_OPTIMIZE_NONE;
    return !(command->options.flags & GLSPV_PREPROCESS_ONLY) ||
           command_error(command, "-fsyntax-only does not go with only preprocessing");
}
