/* What the lints share. */
#ifndef GLSPV_CHECK_LINT_INTERNAL_H
#define GLSPV_CHECK_LINT_INTERNAL_H

#include "ast/unit.h"

typedef struct Lint {
    Compilation *compilation;
    const Unit *unit;
    bool *is_written; /* by Variable.index: on some path to the statement being looked at */
    NameMap locals;   /* the visible variables of the function */
} Lint;

#define LINT_WARN(lint, ...) diag_report((lint)->compilation->diagnostics, __VA_ARGS__)

/* data_flow.c: leaves in `is_written` all that the statements write. */
void lint_data_flow(Lint *lint, const Stmt *list);

/* control_flow.c */
void lint_control_flow(Lint *lint, const Function *function);

/* locals.c */
void lint_locals(Lint *lint, const Function *function);

#endif
