/* What the lints share. */
#ifndef GLSPV_CHECK_LINT_INTERNAL_H
#define GLSPV_CHECK_LINT_INTERNAL_H

#include "ast/unit.h"

typedef VECTOR(struct Mention) Mentions;

typedef struct Lint {
    Compilation *compilation;
    const Unit *unit;
    bool owns_outputs;  /* no other unit or invocation writes them, and they leave when main ends */
    bool *is_written;   /* by Variable.index: on some path to the statement being looked at */
    bool *is_undefined; /* likewise: an out parameter or output that has no value at the start */
    Mentions found, pending; /* room for data_flow.c */
    NameMap locals;          /* the visible variables of the function */
} Lint;

#define LINT_WARN(lint, ...) diag_report((lint)->compilation->diagnostics, __VA_ARGS__)

const char *lint_number(const Lint *lint, int64_t number);

/* data_flow.c: leaves in `is_written` all that the statements write. */
void lint_data_flow(Lint *lint, const Stmt *list);

/* control_flow.c */
void lint_control_flow(Lint *lint, const Function *function);

/* locals.c */
void lint_locals(Lint *lint, const Function *function);

/* Each of these looks at the whole unit, and has a file of its name. */
void lint_paths(Lint *lint);
void lint_loop_indices(Lint *lint);
void lint_unused_calls(Lint *lint);
void lint_portability(Lint *lint);

#endif
