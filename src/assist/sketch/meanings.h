/* The declarations that a word may mean, in any configuration. The answer errs towards too many. */
#ifndef GLSPV_ASSIST_SKETCH_MEANINGS_H
#define GLSPV_ASSIST_SKETCH_MEANINGS_H

#include "assist/sketch/survey.h"

typedef struct Meanings {
    /* For the caller to free. Those of a declaration are itself and others of its scope. */
    Mentions declarations;
    bool is_guess;       /* it means one of them at most, and the text does not say which */
    bool may_be_swizzle; /* or the method `length` */
} Meanings;

Meanings meanings_of(Survey *survey, Mention word);

#endif
