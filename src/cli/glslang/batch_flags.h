/* The flags that make one command stand for many jobs. */
#ifndef GLSPV_CLI_GLSLANG_BATCH_FLAGS_H
#define GLSPV_CLI_GLSLANG_BATCH_FLAGS_H

#include "cli/flags/flags.h"

bool set_output_folder(Argument *argument);
bool add_permutation(Argument *argument);
bool add_batch_file(Argument *argument);
bool set_thread_count(Argument *argument);

/* Once the inputs are known, decides whether the command is a batch. False once it has complained.
 */
bool batch_settle(Command *command);

#endif
