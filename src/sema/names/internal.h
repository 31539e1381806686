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

/* If the name is a keyword of another version or an extension, says so and returns true. */
bool report_inactive_keyword(Sema *sema, Identifier id);

#endif
