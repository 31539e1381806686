/* Fills a command from its arguments, by a table of flags. */
#ifndef GLSPV_CLI_FLAGS_FLAGS_H
#define GLSPV_CLI_FLAGS_FLAGS_H

#include "cli/command/command.h"
#include "support/flag_table.h"

struct Argument {
    const char *flag;  /* as written */
    const char *value; /* NULL if the flag takes none */
    unsigned constant; /* of its row */
    char *const **cursor;
    Command *command;
    void *state;       /* what the table's own actions keep until every flag is read */
    bool is_for_batch; /* set by an action whose flag a batch must not hand on to its jobs */
};

/* For a flag with several values: takes one more argument. NULL if there is none. */
const char *argument_take_next(const Argument *argument);

/* The argument that `argument_take_next` would take after `skipped` others, or NULL. */
const char *argument_peek(const Argument *argument, size_t skipped);

/* Applies the flags in `arguments`, which ends with NULL, and adds the rest to the command's
 * inputs. Returns false once it has complained. */
bool flags_parse(FlagTable table, char *const *arguments, Command *command, void *state);

void flags_print_help(FlagTable table, const Stream *stream);

/* common.c: the actions that mean the same to glslang and to glslc */

bool set_library_flag(Argument *argument);
bool set_switch(Argument *argument);
bool set_action(Argument *argument);
bool set_optimization(Argument *argument);
bool set_debug_level(Argument *argument);
bool set_output(Argument *argument);
bool set_depfile(Argument *argument);
bool set_stdin_name(Argument *argument);
bool add_include_folder(Argument *argument);
bool refuse_hlsl(Argument *argument);

/* The row's constant says whether to undefine it. */
bool add_macro(Argument *argument);

bool add_warning(Argument *argument);

/* The row's constant says whether the warning is to be an error. */
bool add_warning_error(Argument *argument);

/* Checks --fix, -fsyntax-only and --stdin-name against the other flags, once the inputs are known.
 * False once it has complained. */
bool settle_editor_flags(Command *command);

#endif
