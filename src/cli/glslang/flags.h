/* Between the files that read glslang's flags: the actions that flags.def names, and what means
 * something only once all are read. */
#ifndef GLSPV_CLI_GLSLANG_FLAGS_H
#define GLSPV_CLI_GLSLANG_FLAGS_H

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

/* target.c and settle.c */

/* The actions of -V and -G, --client and --target-env. */
bool set_semantics(Argument *argument);
bool set_client(Argument *argument);
bool set_environment(Argument *argument);

/* These return false once they have complained. The second calls the first. */
bool glslang_settle_target(Command *command, const GlslangState *state);
bool glslang_settle(Command *command, const GlslangState *state);

/* mapping_flags.c */

/* [stage] base, or [stage] base set [base set]... The row's constant is a glspv_resource_kind. */
bool add_binding_shifts(Argument *argument);

/* [stage] set, or stage name set binding [name set binding]... */
bool add_default_set(Argument *argument);

/* name:location */
bool add_uniform_location(Argument *argument);
bool set_first_uniform_location(Argument *argument);

/* name set binding */
bool set_uniform_block(Argument *argument);

/* name set */
bool set_counter_blocks(Argument *argument);

/* name backing */
bool add_block_backing(Argument *argument);

/* batch_flags.c */

bool set_output_folder(Argument *argument);
bool add_permutation(Argument *argument);
bool add_batch_file(Argument *argument);
bool set_thread_count(Argument *argument);

/* Once the inputs are known, decides whether the command is a batch. False once it has complained.
 */
bool batch_settle(Command *command);

/* invocation.c */

/* Notes a -D, -U or -P, up to a line end. They are recorded in the order of the command line. */
void invocation_add_setting(Command *command, const char *name, const char *value);

/* Notes an -e that renames nothing; the library itself records one that does. It comes first. */
void invocation_add_entry_point(Command *command, const char *entry_point);

/* Puts the settings in the options, and for -gV and -gVS the arguments, which end with NULL, and
 * the working directory. False once it has complained. */
bool invocation_record(Command *command, char *const *arguments);

/* flags.c */

void glslang_print_flags(const Stream *stream);

#endif
