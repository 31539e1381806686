/* Places in the source, as 32-bit numbers. */
#ifndef GLSPV_SOURCE_LOCATION_H
#define GLSPV_SOURCE_LOCATION_H

#include <stdint.h>
#include <string.h>

/* A place in a file or in a macro expansion. Only the `SourceMap` can say where. */
typedef uint32_t Location;

enum { NO_LOCATION = 0 };

/* From the first token of a construct to its last; both are the places where tokens start. */
typedef struct Range {
    Location first, last;
} Range;

/* How many items of a sorted vector start at or before `location`, which is an item's first field.
 */
#define COUNT_UP_TO(vector, location)                                                              \
    count_up_to((vector).items, (vector).count, sizeof *(vector).items, location)

static inline uint32_t count_up_to(const void *items, uint32_t count, size_t item_size,
                                   Location location)
{
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        Location start;
        memcpy(&start, (const char *)items + middle * item_size, sizeof start);
        if (start <= location)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

#endif
