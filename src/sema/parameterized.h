/* The rules of the types written with <...>. Each section names the file that implements it. */
#ifndef GLSPV_SEMA_PARAMETERIZED_H
#define GLSPV_SEMA_PARAMETERIZED_H

#include "sema/internal.h"

/* arrays.c */

/* The size, or type parameter, that a specialization constant gives. */
ArraySize specialized_size(Sema *sema, const Expr *size);

#endif
