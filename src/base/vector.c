/* Grows vectors. */
#include "base/vector.h"

#include <stdbool.h>

/* Most vectors stay short. */
static size_t first_capacity(size_t item_size)
{
    return item_size <= sizeof(uint64_t) ? 8 : 4;
}

/* A long vector leaves each outgrown copy behind in the arena, whereas room that it never reaches
 * costs no page, so it takes larger steps. */
static size_t next_capacity(size_t capacity, size_t item_size)
{
    enum { LONG_VECTOR_BYTES = 32 * 1024 };
    bool is_long = capacity * item_size >= LONG_VECTOR_BYTES && capacity <= UINT32_MAX / 4;
    return capacity * (is_long ? 4 : 2);
}

NOT_INLINED static void *regrow(Arena *arena, void *items, uint32_t *capacity, size_t wanted,
                                size_t item_size)
{
    if (wanted > UINT32_MAX / 2 || (uint64_t)wanted * item_size > SIZE_MAX / 8)
        arena_fail(arena);
    size_t old = *capacity, grown = next_capacity(old, item_size);
    if (grown < wanted)
        grown = wanted;
    items = arena_grow(arena, items, old * item_size, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size)
{
    size_t first = first_capacity(item_size);
    if (*capacity || wanted > first)
        return regrow(arena, items, capacity, wanted, item_size);
    *capacity = (uint32_t)first;
    return arena_allocate(arena, first * item_size);
}

void words_append(Arena *arena, Words *words, const uint32_t *items, uint32_t count)
{
    if (count == 0)
        return;
    VECTOR_RESERVE(arena, words, count);
    memcpy(words->items + words->count, items, count * sizeof *items);
    words->count += count;
}
