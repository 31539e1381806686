#include "cli/dispatch/command_line.h"

#include "cli/glslang/glslang.h"
#include "cli/glslang/outputs.h"
#include "cli/glslang/run.h"
#include "cli/glslc/glslc.h"
#include "cli/glslc/outputs.h"

bool command_line_parse(Command *command, Workspace *workspace, char *const *line)
{
    size_t count = 0;
    while (line[count])
        count++;
    *command = command_named(workspace, line[0]);
    if (!command_reserve(command, count))
        return false;
    return command->personality == PERSONALITY_GLSLC ? glslc_parse_flags(command, line + 1)
                                                     : glslang_parse_flags(command, line + 1);
}

ExitStatus command_compile(const Command *command)
{
    return command->personality == PERSONALITY_GLSLC ? glslc_run(command) : run_command(command);
}

void command_list_outputs(const Command *command, StringArray *paths)
{
    if (command->personality == PERSONALITY_GLSLC)
        glslc_list_products(command, paths);
    else
        outputs_list(command, paths);
}
