#include "base/names.h"

enum { EXPECTED_NAMES = 128 };

#define SCRAMBLER UINT64_C(0x9E3779B97F4A7C15)

static uint64_t four_bytes(const char *bytes)
{
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Reads that overlap cover any length without a loop over single bytes. */
static uint64_t digest_of(const char *bytes, size_t length)
{
    if (length < 4) {
        const unsigned char *few = (const unsigned char *)bytes;
        return length ? few[0] | (uint32_t)few[length / 2] << 8 | (uint32_t)few[length - 1] << 16
                      : 0;
    }
    uint64_t digest = four_bytes(bytes) << 32 | four_bytes(bytes + length - 4);
    for (size_t at = 4; at + 4 < length; at += 4)
        digest = (digest ^ digest >> 29) * SCRAMBLER + four_bytes(bytes + at);
    return digest;
}

NOT_INLINED static const Name *add_name(NameTable *table, const char *bytes, size_t length,
                                        uint64_t digest, uint32_t hash)
{
    if (table->names.count == 0) {
        VECTOR_RESERVE(table->arena, &table->names, EXPECTED_NAMES);
        hash_index_expect(table->arena, &table->index, EXPECTED_NAMES);
    }
    Name *name = arena_allocate(table->arena, sizeof *name + length + 1);
    name->digest = digest;
    name->id = table->names.count;
    name->length = (uint32_t)length;
    memcpy(name->text, bytes, length);
    name->text[length] = '\0';
    VECTOR_PUSH(table->arena, &table->names, name);
    hash_index_insert(table->arena, &table->index, hash, table->names.count);
    return name;
}

/* The digest covers a short name whole. Of a longer one, equal digests and equal middles leave no
 * room for the ends to differ, since each step of the digest can be undone. */
static bool has_same_middle(const Name *name, const char *bytes)
{
    for (size_t at = 4; at + 4 < name->length; at += 4) {
        if (four_bytes(name->text + at) != four_bytes(bytes + at))
            return false;
    }
    return true;
}

const Name *name_intern(NameTable *table, const char *bytes, size_t length)
{
    uint64_t digest = digest_of(bytes, length);
    uint32_t hash = (uint32_t)((digest + (digest >> 31) + length) * SCRAMBLER >> 32);
    HashProbe probe = hash_index_probe(&table->index, hash);
    for (uint32_t entry; (entry = hash_index_next(&table->index, &probe));) {
        const Name *known = table->names.items[entry - 1];
        if (known->digest == digest && known->length == length && has_same_middle(known, bytes))
            return known;
    }
    return add_name(table, bytes, length, digest, hash);
}

const Name *name_intern_string(NameTable *table, const char *string)
{
    return name_intern(table, string, strlen(string));
}

void name_map_set(Arena *arena, NameMap *map, const Name *name, void *value)
{
    if (name->id >= map->size) {
        uint32_t size = 2 * name->id + 128;
        void **values = ARENA_ARRAY(arena, void *, size);
        if (map->size)
            memcpy(values, map->values, map->size * sizeof *values);
        *map = (NameMap){values, size};
    }
    map->values[name->id] = value;
}
