/* The nearest of some candidates to a word, by edit distance. */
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
        length > suggestion->length + suggestion->distance ||
        suggestion->length > length + suggestion->distance)
        return;
    size_t distance = edit_distance(suggestion->word, suggestion->length, candidate, SWAP_COST);
    if (distance > 0 && distance < suggestion->distance) {
        suggestion->distance = distance;
        suggestion->nearest = candidate;
        suggestion->is_tied = false;
    } else if (suggestion->nearest && distance == suggestion->distance) {
        suggestion->is_tied |= strcmp(candidate, suggestion->nearest) != 0;
    }
}

/* `light2` is no misspelling of `light1`. */
static bool have_same_digits(const char *one, const char *other)
{
    for (;; one++, other++) {
        one += strcspn(one, "0123456789");
        other += strcspn(other, "0123456789");
        if (*one != *other || !*one)
            return *one == *other;
    }
}

bool suggestion_is_certain(const Suggestion *suggestion)
{
    enum { LETTERS_PER_SLIP = 4, MOST_SLIPS = 2 };
    return suggestion->nearest && !suggestion->is_tied &&
           suggestion->distance <= smaller(suggestion->length / LETTERS_PER_SLIP, MOST_SLIPS) &&
           have_same_digits(suggestion->word, suggestion->nearest);
}
