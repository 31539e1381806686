/* Interned identifiers: equal spellings are the same `Name`, so names compare as pointers. */
#ifndef GLSPV_BASE_NAMES_H
#define GLSPV_BASE_NAMES_H

#include "base/hash_index.h"
#include "base/vector.h"

#include <stdbool.h>

typedef struct Name {
    uint64_t digest; /* with `length`, it alone tells apart names of up to eight bytes */
    uint32_t id;     /* dense, from 0 */
    uint32_t length;
    char text[]; /* terminated by NUL */
} Name;

typedef struct NameTable {
    Arena *arena;
    VECTOR(const Name *) names;
    HashIndex index;
} NameTable;

const Name *name_intern(NameTable *table, const char *bytes, size_t length);
const Name *name_intern_string(NameTable *table, const char *string);

static inline bool name_is(const Name *name, const char *spelling)
{
    return strcmp(name->text, spelling) == 0;
}

/* What one module knows about each name: an array indexed by id. A zeroed map is empty. */
typedef struct NameMap {
    void **values;
    uint32_t size;
} NameMap;

static inline void *name_map_get(const NameMap *map, const Name *name)
{
    return name->id < map->size ? map->values[name->id] : NULL;
}

void name_map_set(Arena *arena, NameMap *map, const Name *name, void *value);

#endif
