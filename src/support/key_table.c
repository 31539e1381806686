/* Chained buckets, so that values never move. */
#include "support/key_table.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKET_COUNT = 16 }; /* it stays a power of two */

/* Microsoft's C has no max_align_t. */
typedef union Widest {
    long double real;
    uintmax_t integer;
    void *pointer;
} Widest;

struct KeyEntry {
    KeyEntry *next; /* in its bucket */
    Key key;        /* its bytes follow the value */
    alignas(Widest) unsigned char value[];
};

static KeyEntry **bucket_of(const KeyTable *table, Key key)
{
    const unsigned char *bytes = key.bytes;
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < key.length; i++)
        hash = (hash ^ bytes[i]) * 16777619U;
    return &table->buckets[(hash ^ hash >> 16) & (table->bucket_count - 1)];
}

static void insert(KeyTable *table, KeyEntry *entry)
{
    KeyEntry **bucket = bucket_of(table, entry->key);
    entry->next = *bucket;
    *bucket = entry;
    table->count++;
}

/* False when out of memory. */
static bool grow(KeyTable *table)
{
    KeyTable grown = {.bucket_count = table->count ? 2 * table->count : FIRST_BUCKET_COUNT};
    grown.buckets = calloc(grown.bucket_count, sizeof *grown.buckets);
    if (!grown.buckets)
        return false;
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (KeyEntry *entry = table->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            insert(&grown, entry);
        }
    }
    free(table->buckets);
    *table = grown;
    return true;
}

void *key_table_find(const KeyTable *table, Key key)
{
    for (KeyEntry *entry = table->count ? *bucket_of(table, key) : NULL; entry;
         entry = entry->next) {
        if (entry->key.length == key.length && memcmp(entry->key.bytes, key.bytes, key.length) == 0)
            return entry->value;
    }
    return NULL;
}

void *key_table_obtain(KeyTable *table, Key key, size_t value_size)
{
    void *value = key_table_find(table, key);
    if (value || (table->count == table->bucket_count && !grow(table)))
        return value;
    KeyEntry *entry = calloc(1, sizeof *entry + value_size + key.length);
    if (!entry)
        return NULL;
    entry->key = (Key){memcpy(entry->value + value_size, key.bytes, key.length), key.length};
    insert(table, entry);
    return entry->value;
}

void key_table_remove(KeyTable *table, Key key)
{
    void *value = key_table_find(table, key);
    if (!value)
        return;
    KeyEntry **link = bucket_of(table, key);
    while ((*link)->value != value)
        link = &(*link)->next;
    KeyEntry *entry = *link;
    *link = entry->next;
    table->count--;
    free(entry);
}

void key_table_destroy(KeyTable *table, void (*release)(void *value))
{
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (KeyEntry *entry = table->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            if (release)
                release(entry->value);
            free(entry);
        }
    }
    free(table->buckets);
    *table = (KeyTable){0};
}
