/* What only the files of this folder share. Others reach declarations through sema.h. */
#ifndef GLSPV_SEMA_DECL_INTERNAL_H
#define GLSPV_SEMA_DECL_INTERNAL_H

#include "sema/state.h"

/* initialization.c */

/* The assignment that initializes the variable, or NULL if it needs none. */
Expr *initialize_variable(Sema *sema, Variable *variable, const Initializer *initializer);

/* structs.c */

/* Gives the type its members, and reports two of one name. */
void complete_members(Sema *sema, TypeId type, Members members);

/* blocks.c */

/* The block of a buffer reference of this name, which may have been declared forward. */
TypeId declare_reference_type(Sema *sema, const Qualifiers *qualifiers, Identifier id);

/* signatures.c */

void check_parameter(Sema *sema, const WrittenQualifiers *written, Variable *variable,
                     Direction direction);
void check_result(Sema *sema, const WrittenType *result);

/* redeclarations.c */

/* False if the name is no built-in that may be redeclared. */
bool redeclare_builtin_variable(Sema *sema, const WrittenType *type, Identifier id,
                                TypeId declared);
bool redeclare_builtin_constant(Sema *sema, const WrittenType *type, Identifier id, TypeId declared,
                                const Initializer *initializer);
void redeclare_builtin_block(Sema *sema, const Qualifiers *qualifiers, Identifier id,
                             Members members, const Declarator *instance);

#endif
