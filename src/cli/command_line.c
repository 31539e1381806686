#include "cli/command_line.h"

#include "cli/glslang_flags.h"
#include "cli/glslc.h"
#include "cli/glslc_output.h"
#include "cli/outputs.h"
#include "cli/run.h"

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
