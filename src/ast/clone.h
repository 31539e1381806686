/* Copies a parsed unit into another compilation, with its sources, names and types. The original is
 * only read, and the copy does not point into it. */
#ifndef GLSPV_AST_CLONE_H
#define GLSPV_AST_CLONE_H

#include "ast/unit.h"

typedef struct Cloner Cloner;
struct BuiltinOverload;
struct BuiltinVariable;

/* Trees point at descriptions of built-ins, which only their own module can copy. */
typedef struct BuiltinCloners {
    void *(*overload)(Cloner *cloner, Arena *arena, const struct BuiltinOverload *overload);
    void *(*variable)(Arena *arena, const struct BuiltinVariable *variable);
} BuiltinCloners;

/* `from` holds just this unit. NULL if the sources together would pass MAX_SOURCE_SIZE. */
Unit *clone_unit(Compilation *into, const Compilation *from, const Unit *unit,
                 BuiltinCloners builtins, Arena *scratch);

/* Makes a copied signature point at copies. */
void clone_signature(Cloner *cloner, Signature *signature);

#endif
