/* Makes the code of merged units use one declaration of each shared variable and type. */
#ifndef GLSPV_LINK_RETARGET_H
#define GLSPV_LINK_RETARGET_H

#include "ast/unit.h"

typedef struct Retargeting {
    Compilation *compilation;
    Variable **variables; /* by index: the one that is kept, or NULL */
    TypeId *types;        /* by index: the one that is kept, or TYPE_ERROR while unknown */
    uint32_t type_count;
} Retargeting;

Retargeting retargeting_create(Compilation *compilation);

/* Makes one type of two that agree. Of two structs, the one declared first is kept. */
void retarget_unify(Retargeting *retargeting, TypeId duplicate, TypeId kept);

void retarget_variable(Retargeting *retargeting, const Variable *duplicate, Variable *kept);

void retarget_apply(Retargeting *retargeting, const Unit *unit);

#endif
