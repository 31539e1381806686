/* Looks a pointer up by its address. */
#include "base/pointer_map.h"

void **pointer_map_at(Arena *arena, PointerMap *map, const void *key)
{
    uint32_t hash = hash_mix(0, (uint32_t)((uintptr_t)key / ARENA_ALIGNMENT));
    HashProbe probe = hash_index_probe(&map->index, hash);
    for (uint32_t entry; (entry = hash_index_next(&map->index, &probe));) {
        if (map->pairs.items[entry - 1].key == key)
            return &map->pairs.items[entry - 1].value;
    }
    VECTOR_PUSH(arena, &map->pairs, (PointerPair){key, NULL});
    hash_index_insert(arena, &map->index, hash, map->pairs.count);
    return &VECTOR_LAST(&map->pairs).value;
}
