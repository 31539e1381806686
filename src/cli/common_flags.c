#include "cli/common_flags.h"

#include <string.h>

bool set_library_flag(FlagState *state, const Argument *argument)
{
    (void)state;
    argument->command->options.flags |= argument->constant;
    return true;
}

bool set_action(FlagState *state, const Argument *argument)
{
    (void)state;
    argument->command->action = (Action)argument->constant;
    return true;
}

bool set_output(FlagState *state, const Argument *argument)
{
    (void)state;
    argument->command->output = argument->value;
    return true;
}

bool set_depfile(FlagState *state, const Argument *argument)
{
    (void)state;
    argument->command->depfile = argument->value;
    return true;
}

bool add_macro(FlagState *state, const Argument *argument)
{
    (void)state;
    Command *command = argument->command;
    command->macros[command->options.macro_count++] =
        (glspv_macro){argument->value, argument->constant != 0};
    return true;
}

bool add_include_folder(FlagState *state, const Argument *argument)
{
    (void)state;
    StringList *folders = &argument->command->include_folders;
    folders->items[folders->count++] = argument->value;
    return true;
}

bool refuse_hlsl(FlagState *state, const Argument *argument)
{
    (void)state;
    bool is_bare_define = strcmp(argument->flag, "-D") == 0;
    return command_error(argument->command, "'%s' is for HLSL, and glspv compiles only GLSL%s",
                         argument->flag,
                         is_bare_define ? "; to define a macro, write -DNAME without a space" : "");
}
