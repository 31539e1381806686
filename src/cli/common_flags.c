#include "cli/common_flags.h"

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

bool refuse_hlsl(Argument *argument)
{
    bool is_bare_define = strcmp(argument->flag, "-D") == 0;
    return command_error(argument->command, "'%s' is for HLSL, and glspv compiles only GLSL%s",
                         argument->flag,
                         is_bare_define ? "; to define a macro, write -DNAME without a space" : "");
}
