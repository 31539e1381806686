/* Steps through every combination of the values that --permute lists. */
#ifndef GLSPV_CLI_FLAGS_PERMUTATIONS_H
#define GLSPV_CLI_FLAGS_PERMUTATIONS_H

#include "cli/command/command.h"

#include <string.h>

/* Part of a string. */
typedef struct Span {
    const char *start;
    size_t length;
} Span;

static inline bool spans_are_equal(Span one, Span other)
{
    return one.length == other.length && memcmp(one.start, other.start, one.length) == 0;
}

typedef struct PermutedMacro {
    Span name;
    const char *values; /* parted by the commas that are outside parentheses */
    Span value;         /* an empty one leaves the macro undefined */
} PermutedMacro;

typedef struct Combination {
    PermutedMacro *macros; /* from malloc */
    size_t count;
} Combination;

/* Of NAME or NAME=a,b,c. */
Span permutation_name(const char *permutation);

/* Makes the first combination. False when out of memory. */
bool combination_start(Combination *combination, StringList permutations);

/* How many combinations there are, or UINT32_MAX if there are more. */
uint32_t combination_total(const Combination *combination);

/* The last macro changes fastest. After the last combination, returns false and is at the first. */
bool combination_advance(Combination *combination);

/* Adds a -D for each macro that has a value. */
void combination_add_definitions(const Combination *combination, StringArray *line);

#endif
