/* What the command tells about itself: its help, versions, limits and extensions. */
#ifndef GLSPV_CLI_DISPATCH_INFORMATION_H
#define GLSPV_CLI_DISPATCH_INFORMATION_H

#include "cli/command/command.h"

/* For any action but ACTION_COMPILE. */
ExitStatus information_print(const Command *command);

#endif
