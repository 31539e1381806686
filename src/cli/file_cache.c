#include "cli/file_cache.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKET_COUNT = 32 };

struct CachedPath {
    CachedPath *next; /* in its bucket */
    int error;
    FileContents contents;
    bool is_alias; /* the contents belong to another path to the same file */
    char path[];
};

/* FNV-1a of the last part alone, so that the usual spellings of one file's path share a bucket. */
static CachedPath **bucket_of(const FileCache *cache, const char *path)
{
    uint32_t hash = 2166136261U;
    for (const char *name = platform_base_name(path); *name; name++)
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    return &cache->buckets[hash % cache->bucket_count];
}

static void insert(FileCache *cache, CachedPath *entry)
{
    CachedPath **bucket = bucket_of(cache, entry->path);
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
        for (CachedPath *entry = cache->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            insert(&grown, entry);
        }
    }
    free(cache->buckets);
    cache->buckets = grown.buckets;
    cache->bucket_count = grown.bucket_count;
    return true;
}

/* Shaders in many folders reach one file by many paths, such as sky/../common.glsl. */
static void fill(const FileCache *cache, CachedPath *entry)
{
    const CachedPath *other = *bucket_of(cache, entry->path);
    FileIdentity identity;
    bool is_folder = false;
    if (cache->mutex && other && platform_identify(entry->path, &identity, &is_folder) == 0) {
        while (other && (other->error || !is_same_identity(other->contents.identity, identity)))
            other = other->next;
        entry->is_alias = other != NULL;
    }
    if (entry->is_alias)
        entry->contents = other->contents;
    else
        entry->error = platform_read_file(entry->path, &entry->contents);
}

/* NULL when out of memory. */
static const CachedPath *find_or_read(FileCache *cache, const char *path)
{
    if (cache->count == cache->bucket_count && !grow(cache))
        return NULL;
    for (const CachedPath *entry = *bucket_of(cache, path); entry; entry = entry->next) {
        if (strcmp(entry->path, path) == 0)
            return entry;
    }
    size_t size = strlen(path) + 1;
    CachedPath *entry = calloc(1, sizeof *entry + size);
    if (entry) {
        memcpy(entry->path, path, size);
        fill(cache, entry);
        insert(cache, entry);
    }
    return entry;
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
    const CachedPath *entry = find_or_read(cache, path);
    if (cache->mutex)
        platform_mutex_unlock(cache->mutex);
    if (!entry)
        return ENOMEM;
    *contents = &entry->contents;
    return entry->error;
}

void file_cache_destroy(FileCache *cache)
{
    for (size_t i = 0; i < cache->bucket_count; i++) {
        for (CachedPath *entry = cache->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            if (!entry->is_alias)
                free(entry->contents.bytes);
            free(entry);
        }
    }
    free(cache->buckets);
    platform_mutex_destroy(cache->mutex);
}
