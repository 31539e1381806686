/* Interned identifiers: equal spellings are the same `Name`, so names compare as pointers. */
#ifndef GLSPV_BASE_NAMES_H
#define GLSPV_BASE_NAMES_H

#include "base/hash_index.h"
#include "base/vector.h"

#include <stdbool.h>

/* A name is hashed and compared in chunks, and nearly all names fit in one. */
enum { NAME_CHUNK_SIZE = 16 };

typedef struct Name {
    uint32_t id; /* dense, from 0 */
    uint32_t length;
    uint32_t hash; /* the same on every machine, since generated tables depend on it */
    char text[];   /* terminated by NULs that fill up its last chunk */
} Name;

typedef struct NameTable {
    Arena *arena;
    VECTOR(const Name *) names;
    const Name **slots; /* a hash table that leads straight to the names, as the parser waits */
    uint32_t slot_count;
} NameTable;

const Name *name_intern(NameTable *table, const char *bytes, size_t length);
const Name *name_intern_string(NameTable *table, const char *string);

/* Faster, where NAME_CHUNK_SIZE bytes can be read whatever the length. */
const Name *name_intern_padded(NameTable *table, const char *bytes, size_t length);

/* Makes a name that is in no table, to search constant ones with. It needs room for a chunk more
 * than its length. */
void name_fill(Name *name, const char *bytes, size_t length);

/* For a literal this compiles to a few comparisons. */
static inline bool name_is(const Name *name, const char *spelling)
{
    return name->length == strlen(spelling) && memcmp(name->text, spelling, strlen(spelling)) == 0;
}

/* In a row, as in the names that GLSL reserves. */
static inline bool name_has_two_underscores(const Name *name)
{
    for (uint32_t i = 1; i < name->length; i++) {
        if (name->text[i] == '_' && name->text[i - 1] == '_')
            return true;
    }
    return false;
}

/* Where the search for a hash starts. Its high bits are the best mixed. */
static inline size_t name_first_slot(uint32_t hash, size_t slot_count)
{
    return (size_t)((uint64_t)hash * slot_count >> 32);
}

/* A constant table has a perfect hash, by tools/generate_builtins.py, since a collision would be a
 * mispredicted branch. A name's first slot has the factor that leads to its second. */
typedef struct NameSlot {
    uint8_t factor;
    uint8_t tag; /* the low byte of the row's hash, which spares most other names the row */
    uint16_t row;
} NameSlot;

/* The only row that can have the name, or NULL. */
static inline const void *name_row(const Name *name, const NameSlot *slots, size_t slot_count,
                                   const void *rows, size_t row_size)
{
    uint32_t factor = slots[name_first_slot(name->hash, slot_count)].factor;
    NameSlot slot = slots[name_first_slot(name->hash * factor, slot_count)];
    return slot.tag == (uint8_t)name->hash ? (const char *)rows + slot.row * row_size : NULL;
}

/* Searches a table whose rows start with their spelling, as an array of a chunk or more. */
#define NAME_FIND_ROW(name, slots, rows)                                                           \
    name_match_row(name, name_row(name, slots, COUNT_OF(slots), rows, sizeof(rows)[0]))

static inline const void *name_match_row(const Name *name, const void *row)
{
    bool matches = row && memcmp(row, name->text, NAME_CHUNK_SIZE) == 0 &&
                   (name->length < NAME_CHUNK_SIZE || strcmp(row, name->text) == 0);
    return matches ? row : NULL;
}

/* What one module knows about each name: an array indexed by id. A zeroed map is empty. */
typedef struct NameMap {
    void **values;
    uint32_t size;
    uint32_t count;                /* of the times that a value was set */
    struct NameOutliers *outliers; /* names too far beyond the array to be worth growing it */
} NameMap;

NOT_INLINED void *name_map_get_outlier(const NameMap *map, const Name *name);

static inline void *name_map_get(const NameMap *map, const Name *name)
{
    if (name->id < map->size)
        return map->values[name->id];
    return map->outliers ? name_map_get_outlier(map, name) : NULL;
}

void name_map_set(Arena *arena, NameMap *map, const Name *name, void *value);

#endif
