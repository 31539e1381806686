#include "base/vector.h"

enum { FIRST_CAPACITY = 8 };

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size)
{
    if (wanted > UINT32_MAX / 2 || wanted > SIZE_MAX / 4 / item_size)
        arena_fail(arena);
    size_t grown = *capacity ? 2 * (size_t)*capacity : FIRST_CAPACITY;
    if (grown < wanted)
        grown = wanted;
    items = arena_grow(arena, items, *capacity * item_size, grown * item_size);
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
