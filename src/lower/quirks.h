/* What is done to the tree only to give glslang's bytes. No specification asks for any of it. */
#ifndef GLSPV_LOWER_QUIRKS_H
#define GLSPV_LOWER_QUIRKS_H

#include "ast/unit.h"

/* For a geometry stage, while it has its uncalled functions. */
void quirk_shrink_unread_vertices(Compilation *compilation, const Unit *unit);

void quirk_make_locals(Compilation *compilation, const Unit *unit);

/* How glslang follows `precise` through an expression. Both may give NULL. */
const Expr *quirk_selected_operand(const Expr *expr);
const Expr *quirk_type_source(const Expr *expr);

#endif
