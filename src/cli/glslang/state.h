/* Between the files that read glslang's flags: what means something only once all are read. */
#ifndef GLSPV_CLI_GLSLANG_STATE_H
#define GLSPV_CLI_GLSLANG_STATE_H

#include "cli/flags/flags.h"

typedef enum Semantics { SEMANTICS_NONE, SEMANTICS_VULKAN, SEMANTICS_OPENGL } Semantics;

typedef struct Environment Environment;

/* The `state` of each `Argument`. */
typedef struct GlslangState {
    Semantics semantics;
    const Environment *environment; /* outlasts a later -V or -G; NULL until one is named */
    const char *entry_point;
    const char *source_entry_point;
} GlslangState;

/* The actions of -V and -G, --client and --target-env. */
bool set_semantics(Argument *argument);
bool set_client(Argument *argument);
bool set_environment(Argument *argument);

/* These return false once they have complained. The second calls the first. */
bool glslang_settle_target(Command *command, const GlslangState *state);
bool glslang_settle(Command *command, const GlslangState *state);

#endif
