/* What making and listing folders share on all systems. */
#include "platform/folders.h"

#include "platform/native_folders.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool platform_is_folder(const char *path)
{
    FileIdentity identity;
    bool is_folder = false;
    return platform_identify(path, &identity, &is_folder) == 0 && is_folder;
}

static int ensure_folder(const char *path)
{
    int error = native_create_folder(path);
    return error && platform_is_folder(path) ? 0 : error;
}

/* Cuts `path` short while it makes the folders above. */
static int ensure_with_parents(char *path)
{
    int error = ensure_folder(path);
    size_t name_start = (size_t)(platform_base_name(path) - path);
    if (error != ENOENT || name_start <= 1)
        return error;
    char separator = path[name_start - 1];
    path[name_start - 1] = '\0';
    error = ensure_with_parents(path);
    path[name_start - 1] = separator;
    return error ? error : ensure_folder(path);
}

int platform_create_folders(const char *path)
{
    char *copy = strdup(path);
    int error = copy ? ensure_with_parents(copy) : ENOMEM;
    free(copy);
    return error;
}

int listing_add(FolderListing *listing, const char *name, EntryKind kind)
{
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return 0;
    size_t count = listing->count;
    bool is_full = (count & (count - 1)) == 0; /* the capacity is a power of two */
    if (is_full) {
        FolderEntry *entries = realloc(listing->entries, (count ? 2 * count : 1) * sizeof *entries);
        if (!entries)
            return ENOMEM;
        listing->entries = entries;
    }
    char *copy = strdup(name);
    if (!copy)
        return ENOMEM;
    listing->entries[listing->count++] = (FolderEntry){copy, kind};
    return 0;
}

static int compare_entries(const void *left, const void *right)
{
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

int platform_list_folder(const char *path, FolderListing *listing)
{
    *listing = (FolderListing){0};
    int error = native_read_folder(path, listing);
    if (error)
        platform_free_listing(listing);
    else if (listing->count > 0)
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
    return error;
}

void platform_free_listing(FolderListing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (FolderListing){0};
}
