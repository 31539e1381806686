/* What only the files of this folder share. */
#ifndef GLSPV_LINK_INTERNAL_H
#define GLSPV_LINK_INTERNAL_H

#include "link/link.h"

static inline uint32_t count_es_units(Unit *const *units, uint32_t count)
{
    uint32_t es_count = 0;
    for (uint32_t i = 0; i < count; i++)
        es_count += dialect_is_es(&units[i]->dialect);
    return es_count;
}

/* modes.c */

void merge_stage_modes(Compilation *compilation, Unit *const *units, uint32_t count);
void settle_stage_modes(Compilation *compilation, Unit *unit);

/* array_sizes.c */

/* `stage` has the modes of all the units. */
void size_per_vertex_arrays(Compilation *compilation, const Unit *unit, const Modes *stage);
void settle_array_sizes(Compilation *compilation, const Unit *unit);

#endif
