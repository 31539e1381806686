#include "cli/file_cache.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKET_COUNT = 32 };

/* A path with its terminator, or a zero and then a file's identity. */
typedef struct Key {
    const unsigned char *bytes;
    size_t length;
} Key;

struct CacheEntry {
    CacheEntry *next; /* in its bucket */
    int error;
    FileContents contents;
    bool is_alias; /* the contents belong to the entry of the file's identity */
    size_t key_length;
    unsigned char key[];
};

static CacheEntry **bucket_of(const FileCache *cache, Key key)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < key.length; i++)
        hash = (hash ^ key.bytes[i]) * 16777619U;
    return &cache->buckets[hash % cache->bucket_count];
}

static void insert(FileCache *cache, CacheEntry *entry)
{
    CacheEntry **bucket = bucket_of(cache, (Key){entry->key, entry->key_length});
    entry->next = *bucket;
    *bucket = entry;
    cache->count++;
}

/* False when out of memory. */
static bool grow(FileCache *cache)
{
    FileCache grown = {.bucket_count = cache->count ? 2 * cache->count : FIRST_BUCKET_COUNT};
    grown.buckets = calloc(grown.bucket_count, sizeof *grown.buckets);
    if (!grown.buckets)
        return false;
    for (size_t i = 0; i < cache->bucket_count; i++) {
        for (CacheEntry *entry = cache->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            insert(&grown, entry);
        }
    }
    free(cache->buckets);
    cache->buckets = grown.buckets;
    cache->bucket_count = grown.bucket_count;
    return true;
}

/* NULL when out of memory. */
static CacheEntry *find_or_add(FileCache *cache, Key key, bool *is_new)
{
    if (cache->count == cache->bucket_count && !grow(cache))
        return NULL;
    CacheEntry *entry = *bucket_of(cache, key);
    while (entry &&
           (entry->key_length != key.length || memcmp(entry->key, key.bytes, key.length) != 0))
        entry = entry->next;
    *is_new = !entry;
    if (*is_new && (entry = calloc(1, sizeof *entry + key.length))) {
        entry->key_length = key.length;
        memcpy(entry->key, key.bytes, key.length);
        insert(cache, entry);
    }
    return entry;
}

/* The shaders of a tree reach one file by many paths, such as sky/../common.glsl. */
static int read_by_identity(FileCache *cache, const char *path, FileContents *contents)
{
    FileIdentity identity;
    bool is_folder = false, is_new = false;
    int error = platform_identify(path, &identity, &is_folder);
    if (error)
        return error;
    const uintmax_t words[] = {0, identity.device, identity.number};
    unsigned char key[sizeof words];
    memcpy(key, words, sizeof words);
    CacheEntry *entry = find_or_add(cache, (Key){key, sizeof key}, &is_new);
    if (!entry)
        return ENOMEM;
    if (is_new)
        entry->error = platform_read_file(path, &entry->contents);
    *contents = entry->contents;
    return entry->error;
}

static int read_by_path(FileCache *cache, const char *path, const FileContents **contents)
{
    bool is_new = false;
    Key key = {(const unsigned char *)path, strlen(path) + 1};
    CacheEntry *entry = find_or_add(cache, key, &is_new);
    if (!entry)
        return ENOMEM;
    if (is_new) {
        /* A single compile would gain less than it costs to ask for the identity. */
        entry->is_alias = cache->mutex != NULL;
        entry->error = entry->is_alias ? read_by_identity(cache, path, &entry->contents)
                                       : platform_read_file(path, &entry->contents);
    }
    *contents = &entry->contents;
    return entry->error;
}

bool file_cache_share(FileCache *cache)
{
    cache->mutex = platform_mutex_create();
    return cache->mutex != NULL;
}

int file_cache_read(FileCache *cache, const char *path, const FileContents **contents)
{
    if (cache->mutex)
        platform_mutex_lock(cache->mutex);
    int error = read_by_path(cache, path, contents);
    if (cache->mutex)
        platform_mutex_unlock(cache->mutex);
    return error;
}

void file_cache_destroy(FileCache *cache)
{
    for (size_t i = 0; i < cache->bucket_count; i++) {
        for (CacheEntry *entry = cache->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            if (!entry->is_alias)
                free(entry->contents.bytes);
            free(entry);
        }
    }
    free(cache->buckets);
    platform_mutex_destroy(cache->mutex);
}
