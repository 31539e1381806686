/* Lists the -I folders level by level, as paths ask for them. */
#include "cli/io/folder_index.h"

#include "platform/folders.h"
#include "platform/platform.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Listed {
    bool is_done;
    bool is_blind;     /* a folder could not be listed, so nothing is known of any name */
    FolderSet folders; /* those that have the path, but for a second way to one folder */
} Listed;

/* False when out of memory. */
static bool set_add(FolderSet *set, size_t position)
{
    if (set->count > 0 && set->items[set->count - 1] == position)
        return true;
    bool is_full = (set->count & (set->count - 1)) == 0; /* the capacity is a power of two */
    if (is_full) {
        size_t *items = realloc(set->items, (set->count ? 2 * set->count : 1) * sizeof *items);
        if (!items)
            return false;
        set->items = items;
    }
    set->items[set->count++] = position;
    return true;
}

/* Some file systems ignore case. */
static Key key_of_name(TextBuffer *key, Key below, const char *name, size_t length)
{
    buffer_truncate(key, 0);
    buffer_append(key, below.bytes, below.length);
    buffer_append(key, name, length);
    for (size_t i = below.length; i < key->length; i++)
        key->bytes[i] = (char)tolower((unsigned char)key->bytes[i]);
    return (Key){buffer_text(key), key->length};
}

static bool add_names(FolderIndex *index, const char *folder, Key below, size_t position)
{
    FolderListing listing;
    TextBuffer key = {0};
    bool are_added = platform_list_folder(folder, &listing) == 0;
    for (size_t i = 0; i < listing.count && are_added; i++) {
        const char *name = listing.entries[i].name;
        FolderSet *holders = key_table_obtain(
            &index->holders, key_of_name(&key, below, name, strlen(name)), sizeof *holders);
        are_added = holders && !key.is_out_of_memory && set_add(holders, position);
    }
    buffer_destroy(&key);
    platform_free_listing(&listing);
    return are_added;
}

/* Of several ways to one folder, a search would stop at the first. */
static bool is_new_folder(const char *path, KeyTable *seen)
{
    FileIdentity identity;
    bool is_folder = false;
    int error = platform_identify(path, &identity, &is_folder);
    if (error || !is_folder)
        return error && error != ENOENT && error != ENOTDIR;
    size_t count = seen->count;
    return !identity_is_known(identity) ||
           !key_table_obtain(seen, (Key){&identity, sizeof identity}, 0) || seen->count > count;
}

/* Lists the path `below` in the candidates, which if NULL are all the folders. */
static void list(FolderIndex *index, StringList folders, Key below, const FolderSet *candidates,
                 Listed *listed)
{
    KeyTable seen = {0};
    TextBuffer path = {0};
    for (size_t i = 0; i < (candidates ? candidates->count : folders.count); i++) {
        size_t position = candidates ? candidates->items[i] : i;
        buffer_truncate(&path, 0);
        buffer_append_text(&path, folders.items[position]);
        buffer_append_path(&path, "");
        buffer_append(&path, below.bytes, below.length);
        if (is_new_folder(buffer_text(&path), &seen))
            listed->is_blind |= !set_add(&listed->folders, position) ||
                                !add_names(index, buffer_text(&path), below, position);
    }
    listed->is_done = true;
    buffer_destroy(&path);
    key_table_destroy(&seen, NULL);
}

FolderSet folder_index_find(FolderIndex *index, StringList folders, const char *path)
{
    const FolderSet *candidates = NULL;
    TextBuffer key = {0};
    const char *name = path;
    do {
        Key below = {path, (size_t)(name - path)};
        Listed *listed = key_table_obtain(&index->listed, below, sizeof *listed);
        if (listed && !listed->is_done)
            list(index, folders, below, candidates, listed);
        size_t length = strcspn(name, "/");
        bool is_dots = length <= 2 && strspn(name, ".") == length;
        if (listed && (is_dots || listed->is_blind))
            candidates = &listed->folders;
        else
            candidates = key_table_find(&index->holders, key_of_name(&key, below, name, length));
        name += length;
    } while (candidates && *name++);
    buffer_destroy(&key);
    return candidates ? *candidates : (FolderSet){0};
}

static void release_listed(void *listed)
{
    free(((Listed *)listed)->folders.items);
}

static void release_set(void *set)
{
    free(((FolderSet *)set)->items);
}

void folder_index_destroy(FolderIndex *index)
{
    key_table_destroy(&index->listed, release_listed);
    key_table_destroy(&index->holders, release_set);
}
