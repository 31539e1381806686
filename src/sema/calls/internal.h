/* What only the files of this folder share. */
#ifndef GLSPV_SEMA_CALLS_INTERNAL_H
#define GLSPV_SEMA_CALLS_INTERNAL_H

#include "sema/calls/calls.h"

/* resolution.c */

typedef struct Callee {
    const Signature *signature; /* NULL once an error has been reported */
    bool is_builtin;
} Callee;

Callee resolve_call(Sema *sema, Identifier id, Exprs arguments);

/* overload_index.c */

const Signature *find_overload_by_conversion(Sema *sema, const Name *name, const TypeId *types,
                                             uint32_t count, bool *is_ambiguous);

/* overloads.c */

bool signature_takes(const Sema *sema, const Signature *signature, const TypeId *types,
                     uint32_t count);

/* Whether a call that several overloads can take goes to the best, or is ambiguous. */
bool ranks_overloads(const Sema *sema);

/* The one candidate that the arguments convert to best, or NULL. */
const Signature *choose_overload(Sema *sema, Signatures candidates, const TypeId *types,
                                 uint32_t count, bool *is_ambiguous);

void report_no_overload(Sema *sema, Identifier callee, Signatures candidates, const TypeId *types,
                        uint32_t count, bool is_ambiguous);

/* outputs.c */

/* The call itself, if no argument needs it. */
Expr *convert_outputs(Sema *sema, Expr *call, const Signature *signature);

#endif
