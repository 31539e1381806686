/* A hash table from strings of bytes to values of one size. */
#ifndef GLSPV_SUPPORT_KEY_TABLE_H
#define GLSPV_SUPPORT_KEY_TABLE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct KeyEntry KeyEntry;

/* Zeroed, it is empty. */
typedef struct KeyTable {
    KeyEntry **buckets;
    size_t bucket_count, count;
} KeyTable;

typedef struct Key {
    const void *bytes;
    size_t length;
} Key;

/* The key's value, or NULL. */
void *key_table_find(const KeyTable *table, Key key);

/* The key's value, which starts zeroed and never moves. NULL when out of memory. */
void *key_table_obtain(KeyTable *table, Key key, size_t value_size);

/* Frees the key's value, if it has one. The key's bytes may lie in that value. */
void key_table_remove(KeyTable *table, Key key);

/* Calls `release`, unless it is NULL, for each value. */
void key_table_destroy(KeyTable *table, void (*release)(void *value));

#endif
