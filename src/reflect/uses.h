/* The places where a stage names its resources, inputs and outputs. */
#ifndef GLSPV_REFLECT_USES_H
#define GLSPV_REFLECT_USES_H

#include "ast/unit.h"

/* A variable, and the member selections and array indexes that are applied to it in turn. */
typedef struct Use {
    const Variable *variable;
    const Expr *const *steps;
    uint32_t step_count;
} Use;

typedef VECTOR(Use) Uses;

/* In source order, over every function that linking kept, whether or not the code can run. */
Uses reflect_find_uses(Arena *arena, const Compilation *compilation, const Unit *unit);

#endif
