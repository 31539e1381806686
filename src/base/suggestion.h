/* Finds, among the candidates that it is shown, the one that a misspelt word was meant to be. */
#ifndef GLSPV_BASE_SUGGESTION_H
#define GLSPV_BASE_SUGGESTION_H

#include <stddef.h>

typedef struct Suggestion {
    const char *nearest; /* NULL until a candidate is near enough; the first of equals */
    const char *word;
    size_t length;
    size_t distance; /* the edits that the next candidate must stay under */
} Suggestion;

Suggestion suggestion_start(const char *word);
void suggestion_consider(Suggestion *suggestion, const char *candidate);

#endif
