#include "base/hash_index.h"

enum { FIRST_SLOT_COUNT = 64 };

static void place(HashIndex *index, HashSlot slot)
{
    uint32_t position = slot.hash & index->mask;
    while (index->slots[position].entry)
        position = (position + 1) & index->mask;
    index->slots[position] = slot;
}

static void grow(Arena *arena, HashIndex *index)
{
    HashSlot *old_slots = index->slots;
    size_t old_count = old_slots ? (size_t)index->mask + 1 : 0;
    size_t slot_count = old_slots ? 4 * old_count : FIRST_SLOT_COUNT;
    if (slot_count > UINT32_MAX / 2)
        arena_fail(arena);
    index->slots = ARENA_ARRAY(arena, HashSlot, slot_count);
    index->mask = (uint32_t)slot_count - 1;
    for (size_t i = 0; i < old_count; i++) {
        if (old_slots[i].entry)
            place(index, old_slots[i]);
    }
}

void hash_index_insert(Arena *arena, HashIndex *index, uint32_t hash, uint32_t entry)
{
    if (2 * index->count >= index->mask)
        grow(arena, index);
    place(index, (HashSlot){hash, entry});
    index->count++;
}
