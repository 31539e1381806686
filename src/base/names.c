/* The hash table that interns names. */
#include "base/names.h"

#include "base/bytes.h"

enum { FIRST_SLOT_COUNT = 512 };

/* Bytes as they lie in memory. */
typedef struct Chunk {
    uint64_t low, high;
} Chunk;

static inline Chunk chunk_at(const char *bytes)
{
    Chunk chunk;
    memcpy(&chunk.low, bytes, sizeof chunk.low);
    memcpy(&chunk.high, bytes + sizeof chunk.low, sizeof chunk.high);
    return chunk;
}

/* Takes no branch on the length, which could not be predicted. */
static inline Chunk start_of_chunk(const char *bytes, size_t length)
{
    static const char ones[2 * NAME_CHUNK_SIZE] =
        "\377\377\377\377\377\377\377\377\377\377\377\377\377\377\377\377";
    Chunk chunk = chunk_at(bytes), mask = chunk_at(ones + NAME_CHUNK_SIZE - length);
    return (Chunk){chunk.low & mask.low, chunk.high & mask.high};
}

/* tools/builtin_tables/tables.py computes the same. */
static inline uint64_t mix_chunk(uint64_t state, Chunk chunk)
{
    uint64_t low = eight_bytes((const char *)&chunk.low);
    uint64_t high = eight_bytes((const char *)&chunk.high);
    return (state ^ state >> 32 ^ low) * UINT64_C(0x9E3779B97F4A7C15) +
           high * UINT64_C(0xC2B2AE3D27D4EB4F);
}

/* A name to look for: its full chunks, and the rest. */
typedef struct Key {
    const char *bytes;
    size_t length, full_length;
    Chunk last;
    uint32_t hash;
} Key;

static inline Key make_key(const char *bytes, size_t length, size_t full_length, Chunk last)
{
    uint64_t state = 0;
    for (size_t at = 0; at < full_length; at += NAME_CHUNK_SIZE)
        state = mix_chunk(state, chunk_at(bytes + at));
    return (Key){bytes, length, full_length, last, (uint32_t)(mix_chunk(state, last) >> 32)};
}

static inline bool matches(const Name *name, const Key *key)
{
    if (name->length != key->length)
        return false;
    Chunk last = chunk_at(name->text + key->full_length);
    return last.low == key->last.low && last.high == key->last.high &&
           (!key->full_length || memcmp(name->text, key->bytes, key->full_length) == 0);
}

static inline size_t next_slot(const NameTable *table, size_t slot)
{
    return (slot + 1) & (table->slot_count - 1);
}

/* Keeps the table at most a third full, since each collision is a mispredicted branch. */
NOT_INLINED static void make_room(NameTable *table)
{
    if (table->slot_count > UINT32_MAX / 4)
        arena_fail(table->arena);
    table->slot_count = table->slot_count ? 4 * table->slot_count : FIRST_SLOT_COUNT;
    table->slots = ARENA_ARRAY(table->arena, const Name *, table->slot_count);
    VECTOR_RESERVE(table->arena, &table->names, table->slot_count / 3 - table->names.count);
    for (uint32_t i = 0; i < table->names.count; i++) {
        size_t slot = name_first_slot(table->names.items[i]->hash, table->slot_count);
        while (table->slots[slot])
            slot = next_slot(table, slot);
        table->slots[slot] = table->names.items[i];
    }
}

static inline const Name *make_name(NameTable *table, const Key *key)
{
    Name *name = arena_allocate(table->arena, sizeof *name + key->full_length + NAME_CHUNK_SIZE);
    name->id = table->names.count;
    name->length = (uint32_t)key->length;
    name->hash = key->hash;
    if (key->full_length)
        memcpy(name->text, key->bytes, key->full_length);
    memcpy(name->text + key->full_length, &key->last, sizeof key->last);
    table->names.items[table->names.count++] = name;
    return name;
}

/* The slot that has the name, or else the empty one where it belongs. */
ALWAYS_INLINED static inline const Name **find_slot(const NameTable *table, const Key *key)
{
    size_t slot = name_first_slot(key->hash, table->slot_count);
    while (table->slots[slot] && !matches(table->slots[slot], key))
        slot = next_slot(table, slot);
    return &table->slots[slot];
}

static bool is_crowded(const NameTable *table)
{
    return 3 * (table->names.count + 1) > table->slot_count;
}

NOT_INLINED const Name *name_intern(NameTable *table, const char *bytes, size_t length)
{
    size_t full_length = length - length % NAME_CHUNK_SIZE;
    Chunk last = {0};
    memcpy(&last, bytes + full_length, length - full_length);
    if (is_crowded(table))
        make_room(table);
    Key key = make_key(bytes, length, full_length, last);
    const Name **slot = find_slot(table, &key);
    if (!*slot)
        *slot = make_name(table, &key);
    return *slot;
}

void name_fill(Name *name, const char *bytes, size_t length)
{
    size_t full_length = length - length % NAME_CHUNK_SIZE;
    memset(name->text + full_length, 0, NAME_CHUNK_SIZE);
    memcpy(name->text, bytes, length);
    name->id = 0;
    name->length = (uint32_t)length;
    name->hash = make_key(bytes, length, full_length, chunk_at(name->text + full_length)).hash;
}

const Name *name_intern_string(NameTable *table, const char *string)
{
    return name_intern(table, string, strlen(string));
}

NOT_INLINED static const Name *add_short_name(NameTable *table, const Name **slot, Chunk chunk,
                                              size_t length, uint32_t hash)
{
    *slot = make_name(table, &(Key){.length = length, .last = chunk, .hash = hash});
    return *slot;
}

const Name *name_intern_padded(NameTable *table, const char *bytes, size_t length)
{
    if (!SHORT_WAYS || length >= NAME_CHUNK_SIZE || is_crowded(table))
        return name_intern(table, bytes, length);
    Key key = make_key(bytes, length, 0, start_of_chunk(bytes, length));
    const Name **slot = find_slot(table, &key);
    return *slot ? *slot : add_short_name(table, slot, key.last, length, key.hash);
}

typedef struct Outlier {
    uint32_t id;
    void *value;
} Outlier;

typedef struct NameOutliers {
    VECTOR(Outlier) list;
    HashIndex index;
} NameOutliers;

static Outlier *find_outlier(const NameOutliers *outliers, uint32_t id)
{
    HashProbe probe = hash_index_probe(&outliers->index, hash_mix(0, id));
    for (uint32_t entry; (entry = hash_index_next(&outliers->index, &probe));) {
        if (outliers->list.items[entry - 1].id == id)
            return &outliers->list.items[entry - 1];
    }
    return NULL;
}

void *name_map_get_outlier(const NameMap *map, const Name *name)
{
    const Outlier *outlier = find_outlier(map->outliers, name->id);
    return outlier ? outlier->value : NULL;
}

static void set_outlier(Arena *arena, NameMap *map, uint32_t id, void *value)
{
    if (!map->outliers)
        map->outliers = ARENA_NEW(arena, NameOutliers);
    NameOutliers *outliers = map->outliers;
    Outlier *known = find_outlier(outliers, id);
    if (known) {
        known->value = value;
        return;
    }
    VECTOR_PUSH(arena, &outliers->list, (Outlier){id, value});
    hash_index_insert(arena, &outliers->index, hash_mix(0, id), outliers->list.count);
}

/* The units of a compile share their names, so a late one knows of few among very many. */
NOT_INLINED static void set_beyond_array(Arena *arena, NameMap *map, uint32_t id, void *value)
{
    enum { ALWAYS_IN_ARRAY = 2048, IDS_PER_VALUE = 64 };
    if (id >= ALWAYS_IN_ARRAY && id / IDS_PER_VALUE > map->count) {
        set_outlier(arena, map, id, value);
        return;
    }
    uint32_t size = 2 * id + 128;
    void **values = ARENA_ARRAY(arena, void *, size);
    for (uint32_t i = 0; map->outliers && i < map->outliers->list.count; i++) {
        Outlier outlier = map->outliers->list.items[i];
        if (outlier.id < size)
            values[outlier.id] = outlier.value;
    }
    if (map->size)
        memcpy(values, map->values, map->size * sizeof *values);
    values[id] = value;
    map->values = values;
    map->size = size;
}

void name_map_set(Arena *arena, NameMap *map, const Name *name, void *value)
{
    map->count++;
    if (name->id < map->size)
        map->values[name->id] = value;
    else
        set_beyond_array(arena, map, name->id, value);
}
