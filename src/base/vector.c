#include "base/vector.h"

#include <stdbool.h>

/* Most vectors stay short. A long one leaves each outgrown copy behind in the arena, whereas room
 * that it never reaches costs no page, so it takes larger steps. */
static size_t next_capacity(size_t capacity, size_t item_size)
{
    enum { LONG_VECTOR_BYTES = 32 * 1024 };
    if (capacity == 0)
        return item_size <= sizeof(uint32_t) ? 8 : item_size <= 4 * sizeof(uint64_t) ? 4 : 2;
    bool is_long = capacity * item_size >= LONG_VECTOR_BYTES && capacity <= UINT32_MAX / 4;
    return capacity * (is_long ? 4 : 2);
}

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size)
{
    if (wanted > UINT32_MAX / 2 || (uint64_t)wanted * item_size > SIZE_MAX / 8)
        arena_fail(arena);
    size_t grown = next_capacity(*capacity, item_size);
    if (grown < wanted)
        grown = wanted;
    items = *capacity ? arena_grow(arena, items, *capacity * item_size, grown * item_size)
                      : arena_allocate(arena, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}

void words_append(Arena *arena, Words *words, const uint32_t *items, uint32_t count)
{
    if (count == 0)
        return;
    VECTOR_RESERVE(arena, words, count);
    memcpy(words->items + words->count, items, count * sizeof *items);
    words->count += count;
}
