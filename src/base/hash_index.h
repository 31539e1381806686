/* A hash table of small numbers. The owner keeps the keys and compares them:
 *
 *     HashProbe probe = hash_index_probe(&index, hash);
 *     for (uint32_t entry; (entry = hash_index_next(&index, &probe));)
 *         if (matches(entry)) return entry;
 *     hash_index_insert(arena, &index, hash, new_entry);
 *
 * Entries are nonzero. A zeroed index is empty. */
#ifndef GLSPV_BASE_HASH_INDEX_H
#define GLSPV_BASE_HASH_INDEX_H

#include "base/arena.h"

#include <stdint.h>

typedef struct HashSlot {
    uint32_t hash, entry;
} HashSlot;

typedef struct HashIndex {
    HashSlot *slots;
    uint32_t mask, count;
} HashIndex;

typedef struct HashProbe {
    uint32_t hash, position;
} HashProbe;

static inline uint32_t hash_mix(uint32_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x9E3779B1U;
    return hash ^ (hash >> 15);
}

static inline HashProbe hash_index_probe(const HashIndex *index, uint32_t hash)
{
    return (HashProbe){hash, hash & index->mask};
}

/* The next entry with the probe's hash, or 0. */
static inline uint32_t hash_index_next(const HashIndex *index, HashProbe *probe)
{
    if (!index->slots)
        return 0;
    for (;;) {
        HashSlot slot = index->slots[probe->position];
        probe->position = (probe->position + 1) & index->mask;
        if (slot.entry == 0 || slot.hash == probe->hash)
            return slot.entry;
    }
}

/* Makes room for so many entries at once, which saves growing step by step. */
void hash_index_expect(Arena *arena, HashIndex *index, size_t count);
void hash_index_insert(Arena *arena, HashIndex *index, uint32_t hash, uint32_t entry);

#endif
