/* Finds, among the candidates that it is shown, the one that a misspelt word was meant to be. */
#ifndef GLSPV_BASE_SUGGESTION_H
#define GLSPV_BASE_SUGGESTION_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Suggestion {
    const char *nearest; /* NULL until a candidate is near enough; the first of equals */
    const char *word;
    size_t length;
    size_t distance; /* the edits that the next candidate must stay under */
    bool is_tied;    /* another candidate is as near as `nearest` */
} Suggestion;

Suggestion suggestion_start(const char *word);
void suggestion_consider(Suggestion *suggestion, const char *candidate);

/* Whether `nearest` may replace the word unasked: it has no rival, and differs by a slip. */
bool suggestion_is_certain(const Suggestion *suggestion);

#endif
