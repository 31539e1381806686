#ifndef GLSPV_SEMA_RELAXED_H
#define GLSPV_SEMA_RELAXED_H

#include "sema/internal.h"

/* Declares a loose uniform or an atomic counter (ast/relaxed.h); false for any other variable. */
bool declare_loose_uniform(Sema *sema, Variable *variable, const Initializer *initializer);

#endif
