/* How far a misspelt word is from another. All of it is inline, so that clients can use it too. */
#ifndef GLSPV_BASE_EDIT_DISTANCE_H
#define GLSPV_BASE_EDIT_DISTANCE_H

#include <stddef.h>

enum { LONGEST_EDITED_WORD = 64 };

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many characters must be added, removed or replaced to turn one into the other. Swapping two
 * neighbours counts as `swap_cost` of those. `length` is at most LONGEST_EDITED_WORD. */
static inline size_t edit_distance(const char *word, size_t length, const char *other,
                                   size_t swap_cost)
{
    size_t rows[3][LONGEST_EDITED_WORD + 1] = {{0}};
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
                row[i] = smaller(row[i], older[i - 2] + swap_cost);
        }
    }
    return rows[done % 3][length];
}

#endif
