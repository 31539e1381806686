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

/* How many characters must be added, removed or replaced to turn one into the other. */
static size_t edit_distance(const char *word, size_t length, const char *other)
{
    size_t row[LONGEST_WORD + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *other; other++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + (word[i - 1] != *other);
            diagonal = row[i];
            row[i] = smaller(replaced, smaller(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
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
