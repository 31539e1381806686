/* Calls: finding the overload, and checking the arguments. Declarations enter theirs here. */
#ifndef GLSPV_SEMA_CALLS_CALLS_H
#define GLSPV_SEMA_CALLS_CALLS_H

#include "sema/state.h"

/* The shader's own functions. `types` are those of the parameters. */
void add_overload(Sema *sema, Function *function, const TypeId *types);
Function *find_overload(Sema *sema, const Name *name, const TypeId *types, uint32_t count);

/* As it is, or by an implicit conversion. */
bool parameter_takes(const Sema *sema, const Parameter *parameter, TypeId argument);

#endif
