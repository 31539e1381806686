/* Carries out a command that has inputs: reads them, compiles, reports and writes. */
#ifndef GLSPV_CLI_GLSLANG_RUN_H
#define GLSPV_CLI_GLSLANG_RUN_H

#include "cli/command/command.h"

ExitStatus run_command(const Command *command);

#endif
