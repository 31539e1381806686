/* The memory that expressions name, as far as it is known before run time. */
#ifndef GLSPV_CODEGEN_EFFECTS_PLACES_H
#define GLSPV_CODEGEN_EFFECTS_PLACES_H

#include "ast/unit.h"

enum { MAX_PLACE_STEPS = 6 };

/* A variable or a part of one. It errs towards naming more than is meant. */
typedef struct Place {
    const Variable *variable; /* if `is_indirect`, the one that is the reference, or else NULL */
    Storage storage;
    uint32_t set, binding;
    bool is_indirect; /* behind a buffer reference or a descriptor in a heap */
    bool is_readonly, is_restrict, is_block;
    uint8_t components; /* a bit for each, if the steps lead to a vector */
    uint8_t step_count;
    uint32_t steps[MAX_PLACE_STEPS]; /* members and indices */
} Place;

/* A set of bounded size, which grows vague when it is full. Zeroed, it is empty. */
typedef struct Places {
    VECTOR(const Place *) listed;
    uint32_t storages; /* a bit for each Storage of which any place may be meant */
} Places;

/* As between vec3 and vector<float, 3>, which are one type in a module. */
bool conversion_only_renames(const TypeTable *types, const Expr *conversion);

/* The operand that a variable's memory is reached through, or NULL. */
const Expr *place_operand(const TypeTable *types, const Expr *expr);

/* False if the expression names no memory, or only such as cannot change. */
bool place_of(const TypeTable *types, const Expr *expr, Place *place);

void places_add(Arena *arena, Places *places, const Place *place);
void places_add_all(Arena *arena, Places *places, const Places *more);
bool places_touch(const Places *places, const Place *place);
bool places_meet(const Places *a, const Places *b);

static inline bool places_are_empty(const Places *places)
{
    return places->listed.count == 0 && !places->storages;
}

#endif
