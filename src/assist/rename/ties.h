/* Which words of a shader, all with one spelling, must keep the same spelling. */
#ifndef GLSPV_ASSIST_RENAME_TIES_H
#define GLSPV_ASSIST_RENAME_TIES_H

#include "assist/sketch/survey.h"

typedef enum Tie {
    TIE_MEANS,    /* the word means the other, or is declared with it, in some configuration */
    TIE_GUESS,    /* it means this other or another guess; a zeroed other is something built in */
    TIE_SEEN,     /* the compiler has read the word, so guesses do not matter; there is no other */
    TIE_DECLARED, /* likewise, as a declaration */
    /* The word cannot be renamed. The other, unless it is zeroed, is the place that shows why. */
    TIE_BUILT_IN,
    TIE_FROM_OPTIONS,
    TIE_PASTED,
    TIE_SWIZZLE
} Tie;

typedef void TieSink(void *user, Tie tie, Mention word, Mention other);

void find_ties(Survey *survey, const char *name, TieSink *add, void *user);

/* For a text that has been edited, and so may be wrong: only TIE_MEANS, but also between a call and
 * a variable that hides its function, and between all declarations that share a scope. */
void find_clashes(Survey *survey, const char *name, TieSink *add, void *user);

/* Zeroed if the span is in no file. */
Mention mention_at(const Survey *survey, glspv_span span);

#endif
