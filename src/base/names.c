#include "base/names.h"

static uint32_t hash_bytes(const char *bytes, size_t length)
{
    uint32_t hash = (uint32_t)length;
    uint32_t word = 0;
    for (; length >= sizeof word; length -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_mix(hash, word);
    }
    for (word = 0; length; length--)
        word = word << 8 | (unsigned char)*bytes++;
    return hash_mix(hash, word);
}

const Name *name_intern(NameTable *table, const char *bytes, size_t length)
{
    uint32_t hash = hash_bytes(bytes, length);
    HashProbe probe = hash_index_probe(&table->index, hash);
    for (uint32_t entry; (entry = hash_index_next(&table->index, &probe));) {
        const Name *known = table->names.items[entry - 1];
        if (known->length == length && memcmp(known->text, bytes, length) == 0)
            return known;
    }
    Name *name = arena_allocate(table->arena, sizeof *name + length + 1);
    name->id = table->names.count;
    name->length = (uint32_t)length;
    memcpy(name->text, bytes, length);
    name->text[length] = '\0';
    VECTOR_PUSH(table->arena, &table->names, name);
    hash_index_insert(table->arena, &table->index, hash, table->names.count);
    return name;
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
