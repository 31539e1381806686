#include "base/suggestion.h"

#include <string.h>

enum { LONGEST_WORD = 64, MOST_EDITS = 3 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

Suggestion suggestion_start(const char *word)
{
    size_t length = strlen(word);
    size_t tolerated = length > LONGEST_WORD ? 0 : smaller(length / 3, MOST_EDITS);
    return (Suggestion){.word = word, .length = length, .distance = tolerated + 1};
}

/* How many characters must be added, removed, replaced or swapped with a neighbour to turn one
 * into the other. */
static size_t edit_distance(const char *word, size_t length, const char *other)
{
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    size_t done = 0; /* the characters of `other` that the latest row accounts for */
    for (size_t i = 0; i <= length; i++)
        rows[0][i] = i;
    for (; other[done]; done++) {
        const size_t *older = rows[(done + 2) % 3], *last = rows[done % 3];
        size_t *row = rows[(done + 1) % 3];
        row[0] = done + 1;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = last[i - 1] + (word[i - 1] != other[done]);
            row[i] = smaller(replaced, smaller(last[i], row[i - 1]) + 1);
            if (i > 1 && done > 0 && word[i - 1] == other[done - 1] && word[i - 2] == other[done])
                row[i] = smaller(row[i], older[i - 2] + 1);
        }
    }
    return rows[done % 3][length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    size_t length = strlen(candidate);
    if (suggestion->length > LONGEST_WORD || length >= suggestion->length + suggestion->distance ||
        suggestion->length >= length + suggestion->distance)
        return;
    size_t distance = edit_distance(suggestion->word, suggestion->length, candidate);
    if (distance > 0 && distance < suggestion->distance) {
        suggestion->distance = distance;
        suggestion->nearest = candidate;
    }
}
