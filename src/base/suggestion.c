#include "base/suggestion.h"

#include "base/edit_distance.h"

#include <string.h>

enum { MOST_EDITS = 3, SWAP_COST = 1 };

Suggestion suggestion_start(const char *word)
{
    size_t length = strlen(word);
    size_t tolerated = length > LONGEST_EDITED_WORD ? 0 : smaller(length / 3, MOST_EDITS);
    return (Suggestion){.word = word, .length = length, .distance = tolerated + 1};
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    size_t length = strlen(candidate);
    if (suggestion->length > LONGEST_EDITED_WORD ||
        length >= suggestion->length + suggestion->distance ||
        suggestion->length >= length + suggestion->distance)
        return;
    size_t distance = edit_distance(suggestion->word, suggestion->length, candidate, SWAP_COST);
    if (distance > 0 && distance < suggestion->distance) {
        suggestion->distance = distance;
        suggestion->nearest = candidate;
    }
}
