/* Reads each included file once, and remembers the paths that lead to none. */
#ifndef GLSPV_CLI_IO_FILE_CACHE_H
#define GLSPV_CLI_IO_FILE_CACHE_H

#include "platform/platform.h"
#include "platform/threads.h"
#include "support/key_table.h"

/* Returns 0 or an `errno` value. The contents stay with it, until its next call at least. */
typedef int FileSupplier(void *user, const char *path, const FileContents **contents);

/* Zeroed, it is empty and serves one thread. */
typedef struct FileCache {
    /* Unless NULL, stands in for the disk and for the cache, as an editor's unsaved texts must. */
    FileSupplier *supply;
    void *supplier;
    Lender lender; /* may be zeroed; it is not asked once the cache is shared */
    KeyTable by_path, by_identity;
    Mutex *mutex; /* NULL unless it is shared */
} FileCache;

/* Lets several threads use it. False when out of memory. */
bool file_cache_share(FileCache *cache);

/* Returns 0 or an `errno` value. The contents last as long as the cache. */
int file_cache_read(FileCache *cache, const char *path, const FileContents **contents);

void file_cache_destroy(FileCache *cache);

#endif
