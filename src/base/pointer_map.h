/* A hash table from one object to another. A zeroed map is empty. */
#ifndef GLSPV_BASE_POINTER_MAP_H
#define GLSPV_BASE_POINTER_MAP_H

#include "base/hash_index.h"
#include "base/vector.h"

typedef struct PointerPair {
    const void *key;
    void *value;
} PointerPair;

typedef struct PointerMap {
    HashIndex index;
    VECTOR(PointerPair) pairs;
} PointerMap;

/* Where the key's value is, which is NULL for a new key. Valid until the next call. */
void **pointer_map_at(Arena *arena, PointerMap *map, const void *key);

#endif
