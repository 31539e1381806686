/* Inserts into a hash index, and grows it. */
#include "base/hash_index.h"

enum { FIRST_SLOT_COUNT = 32, SMALL_SLOT_COUNT = 1024 };

static void place(HashIndex *index, HashSlot slot)
{
    uint32_t position = slot.hash & index->mask;
    while (index->slots[position].entry)
        position = (position + 1) & index->mask;
    index->slots[position] = slot;
}

NOT_INLINED static void resize(Arena *arena, HashIndex *index, size_t slot_count)
{
    HashSlot *old_slots = index->slots;
    size_t old_count = old_slots ? (size_t)index->mask + 1 : 0;
    if (slot_count > UINT32_MAX / 2)
        arena_fail(arena);
    index->slots = ARENA_ARRAY(arena, HashSlot, slot_count);
    index->mask = (uint32_t)slot_count - 1;
    for (size_t i = 0; i < old_count; i++) {
        if (old_slots[i].entry)
            place(index, old_slots[i]);
    }
}

void hash_index_expect(Arena *arena, HashIndex *index, size_t count)
{
    /* A small table can afford to be sparse, which saves mispredicted branches. */
    size_t slot_count = FIRST_SLOT_COUNT;
    while (slot_count / (slot_count < SMALL_SLOT_COUNT ? 4 : 2) < count)
        slot_count *= 2;
    if (slot_count > (size_t)index->mask + 1)
        resize(arena, index, slot_count);
}

void hash_index_insert(Arena *arena, HashIndex *index, uint32_t hash, uint32_t entry)
{
    if (2 * index->count >= index->mask)
        resize(arena, index, index->slots ? 4 * ((size_t)index->mask + 1) : FIRST_SLOT_COUNT);
    place(index, (HashSlot){hash, entry});
    index->count++;
}
