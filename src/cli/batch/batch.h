/* Carries out a command that stands for many jobs: plans them all, checks that they keep out of
 * each other's way, and runs them on threads. */
#ifndef GLSPV_CLI_BATCH_BATCH_H
#define GLSPV_CLI_BATCH_BATCH_H

#include "cli/command/command.h"

ExitStatus batch_run(const Command *batch);

#endif
