/* A set of places that outlasts the analyses that they come from. */
#ifndef GLSPV_ASSIST_PLACE_SET_H
#define GLSPV_ASSIST_PLACE_SET_H

#include "glspv.h"
#include "support/key_table.h"

/* Zeroed, it is empty. */
typedef struct PlaceSet {
    KeyTable files; /* from a name to a KeyTable of starts */
    bool is_out_of_memory;
} PlaceSet;

/* Whether the place is new. It must be in a file. */
bool place_set_add(PlaceSet *set, const glspv_analysis *analysis, glspv_span place);
bool place_set_has(const PlaceSet *set, const glspv_analysis *analysis, glspv_span place);
void place_set_destroy(PlaceSet *set);

#endif
