/* A stage's inputs and outputs: the types that they may have, and their arrays' sizes. */
#ifndef GLSPV_SEMA_IO_IO_H
#define GLSPV_SEMA_IO_IO_H

#include "sema/state.h"

/* types.c */

void check_interface_member(Sema *sema, Location location, const Qualifiers *qualifiers,
                            TypeId type);
void check_interface_type(Sema *sema, Location location, const Qualifiers *qualifiers, TypeId type);

/* arrays.c */

/* Checks and sizes the outer dimension of a per-vertex input or output. */
void declare_arrayed_io(Sema *sema, Variable *variable);
void size_arrayed_io(Sema *sema, Location location);

/* Likewise for the views of a `perviewNV` output; `type` is that of one vertex or primitive. */
void size_view_dimension(Sema *sema, Location location, TypeId type);

#endif
