/* Warnings about shaders that are valid but probably wrong. Each is given only when asked for, and
 * none changes the unit. They stay silent where they cannot be sure. */
#ifndef GLSPV_CHECK_LINT_LINT_H
#define GLSPV_CHECK_LINT_LINT_H

#include "ast/unit.h"

/* The unit must have no errors. */
void lint_unit(Compilation *compilation, const Unit *unit);

#endif
