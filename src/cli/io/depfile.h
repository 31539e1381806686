/* Dependency files, in the part of make's syntax that ninja reads too. */
#ifndef GLSPV_CLI_IO_DEPFILE_H
#define GLSPV_CLI_IO_DEPFILE_H

#include "cli/command/command.h"
#include "cli/io/includes.h"

/* Each target depends on all the sources and on the files that they included. */
typedef struct Dependencies {
    StringList targets;
    StringList sources;        /* a NULL one is standard input, and is left out */
    const KnownFile *included; /* an IncludeSearch's `known_files` */
    bool targets_are_escaped;  /* by the user, as the text of -MT is */
} Dependencies;

/* Writes one rule for each target; "-" is standard output. False once it has
 * complained. */
bool depfile_write(const Command *command, const char *path, const Dependencies *dependencies);

#endif
