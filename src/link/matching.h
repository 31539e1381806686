/* Finds the declarations in different shaders that are one variable, and compares them. */
#ifndef GLSPV_LINK_MATCHING_H
#define GLSPV_LINK_MATCHING_H

#include "interface/globals.h"

typedef enum Relation {
    SAME_STAGE,     /* a global of two units */
    SAME_RESOURCE,  /* a uniform or buffer of two stages */
    OUTPUT_TO_INPUT /* of neighbouring stages */
} Relation;

typedef struct Match {
    Variable *first, *second;
} Match;

/* Start one with the compilation and the relation. */
typedef struct Matcher {
    Compilation *compilation;
    Relation relation;
    bool compares_precision;
    Stage first_stage, second_stage; /* with OUTPUT_TO_INPUT */
    VECTOR(Variable *) declarations;
    HashIndex index;
    NameMap global_names; /* of plain variables, and the members of anonymous blocks */
    VECTOR(Match) matches;
} Matcher;

/* Records and returns the earlier declaration that `variable` repeats, or returns NULL. */
Variable *matcher_find(Matcher *matcher, Variable *variable);

/* Makes `variable` the declaration that later ones are matched with. */
void matcher_add(Matcher *matcher, Variable *variable);

/* Reports how the matched declarations differ, and returns whether they all agree. Except between
 * an output and an input, implicit array sizes grow to what any of the declarations needs. */
bool matcher_compare(Matcher *matcher);

#endif
