/* The types that a shader spells out: arrays, and those written with <...>. */
#ifndef GLSPV_SEMA_TYPES_TYPES_H
#define GLSPV_SEMA_TYPES_TYPES_H

#include "sema/state.h"

/* The declarator's type, with unsized dimensions that no other declaration shares. */
TypeId declarator_type(Sema *sema, const WrittenType *type, const Declarator *declarator);

/* Fills the unsized dimensions of `type` from `model`, as far as that has them. */
TypeId adopt_array_sizes(Sema *sema, TypeId type, TypeId model);

bool require_sized(Sema *sema, Location location, TypeId type);
bool require_sized_elements(Sema *sema, Location location, TypeId type);

/* Of a variable or a block's instance that has no initializer. */
void check_declared_array(Sema *sema, const Variable *variable);

/* Gives an implicitly sized array the size of a redeclaration. */
void resize_array(Sema *sema, Identifier id, TypeId array, TypeId redeclared);

bool check_type_depth(Sema *sema, Location location, TypeId type);

/* The size, or type parameter, that a specialization constant gives. */
ArraySize specialized_size(Sema *sema, const Expr *size);

#endif
