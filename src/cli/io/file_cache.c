/* Finds a file's contents by its path, or else by its identity. */
#include "cli/io/file_cache.h"

#include <errno.h>
#include <string.h>

typedef struct CachedPath {
    bool is_tried;
    int error;
    FileContents own;
    const FileContents *contents; /* `own`, or those of an earlier path to the file */
} CachedPath;

static Key key_of(const FileIdentity *identity)
{
    return (Key){identity, sizeof *identity};
}

/* Shaders reach one file by many paths, such as sky/../common.glsl. Only a path that steps out of
 * a folder, or a batch, gains more than it costs to ask for the identity first. */
static int load(FileCache *cache, const char *path, CachedPath *cached)
{
    FileIdentity identity;
    bool is_folder = false;
    if (cache->mutex || strstr(path, "..")) {
        int error = platform_identify(path, &identity, &is_folder);
        if (error)
            return error;
        const FileContents **known = key_table_find(&cache->by_identity, key_of(&identity));
        if (known) {
            cached->contents = *known;
            return 0;
        }
    }
    cached->contents = &cached->own;
    const Lender *lender = cache->lender.lend && !cache->mutex ? &cache->lender : NULL;
    int error = platform_read_file_with(path, lender, &cached->own);
    if (error || !identity_is_known(cached->own.identity))
        return error;
    const FileContents **first =
        key_table_obtain(&cache->by_identity, key_of(&cached->own.identity), sizeof *first);
    if (!first)
        return ENOMEM;
    if (*first) {
        platform_release_contents(&cached->own);
        cached->contents = *first;
    }
    *first = cached->contents;
    return 0;
}

static int read_by_path(FileCache *cache, const char *path, const FileContents **contents)
{
    CachedPath *cached =
        key_table_obtain(&cache->by_path, (Key){path, strlen(path)}, sizeof *cached);
    if (!cached)
        return ENOMEM;
    if (!cached->is_tried)
        cached->error = load(cache, path, cached);
    cached->is_tried = true;
    *contents = cached->contents;
    return cached->error;
}

bool file_cache_share(FileCache *cache)
{
    cache->mutex = platform_mutex_create();
    return cache->mutex != NULL;
}

int file_cache_read(FileCache *cache, const char *path, const FileContents **contents)
{
    if (cache->supply)
        return cache->supply(cache->supplier, path, contents);
    if (cache->mutex)
        platform_mutex_lock(cache->mutex);
    int error = read_by_path(cache, path, contents);
    if (cache->mutex)
        platform_mutex_unlock(cache->mutex);
    return error;
}

static void release_path(void *cached)
{
    platform_release_contents(&((CachedPath *)cached)->own);
}

void file_cache_destroy(FileCache *cache)
{
    key_table_destroy(&cache->by_path, release_path);
    key_table_destroy(&cache->by_identity, NULL);
    platform_mutex_destroy(cache->mutex);
}
