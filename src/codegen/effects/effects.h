/* What evaluating an expression may read and change. All of it follows calls, and errs towards
 * more. */
#ifndef GLSPV_CODEGEN_EFFECTS_EFFECTS_H
#define GLSPV_CODEGEN_EFFECTS_EFFECTS_H

#include "builtins/calls.h"
#include "codegen/core/core.h"
#include "codegen/effects/places.h"

/* Zeroed, there are none. */
typedef struct Effects {
    Places reads, writes;
    bool uses_state; /* that no variable holds, such as texels, counters or a ray query */
} Effects;

void effects_add_value(Codegen *gen, Effects *effects, const Expr *expr);

/* Of finding the place that an l-value names, without touching it. */
void effects_add_choice(Codegen *gen, Effects *effects, const Expr *target);
void effects_add_write(Codegen *gen, Effects *effects, const Expr *target);

/* Of what a call runs, without its arguments and their copies. */
void effects_add_callee(Codegen *gen, Effects *effects, const Expr *call);

/* Whether it can matter which comes first. */
bool effects_interfere(const Effects *a, const Effects *b);

/* Whether evaluating it twice may differ from evaluating it once. */
bool may_have_effects(Codegen *gen, const Expr *expr);

#endif
