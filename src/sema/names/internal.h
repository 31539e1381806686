/* What only the files of this folder share. */
#ifndef GLSPV_SEMA_NAMES_INTERNAL_H
#define GLSPV_SEMA_NAMES_INTERNAL_H

#include "sema/names/names.h"

/* Hides whatever had the name, without a check. */
Symbol *bind_symbol(Sema *sema, Identifier id, SymbolKind kind, uint32_t depth);

/* It stands for something whose error has been reported. */
static inline bool is_poisoned(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_VARIABLE && symbol->variable->type == TYPE_ERROR;
}

/* Gives the name the error type in this scope. */
void poison_name(Sema *sema, Identifier id);

/* Each use of such a name is reported, so that each has its fix. */
bool has_exact_successor(const Name *name);

bool is_built_in_here(Sema *sema, const char *name);

/* If the name is a keyword of another version or an extension, says so and returns true. */
bool report_inactive_keyword(Sema *sema, Identifier id);

#endif
