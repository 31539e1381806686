#ifndef GLSPV_CLI_GLSLANG_REFLECTION_H
#define GLSPV_CLI_GLSLANG_REFLECTION_H

#include "cli/command/command.h"

/* Whether the command can give the reflection that it asks for. False once it has complained. */
bool reflection_check(const Command *command);

/* Prints and writes what the command asks to know about a program that has compiled. */
ExitStatus reflection_emit(const Command *command, glspv_context *context);

#endif
