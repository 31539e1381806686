/* Making and listing folders. */
#ifndef GLSPV_PLATFORM_FOLDERS_H
#define GLSPV_PLATFORM_FOLDERS_H

#include <stdbool.h>
#include <stddef.h>

/* Follows links. */
bool platform_is_folder(const char *path);

/* Makes the folder and those above it. Returns 0 on success, and if it was there already. */
int platform_create_folders(const char *path);

/* A new, private folder among the temporary files. From malloc; NULL with `errno` on failure. */
char *platform_make_temporary_folder(void);

/* Removes a file, a link or an empty folder. Returns 0 on success. */
int platform_remove(const char *path);

typedef enum EntryKind {
    ENTRY_FILE,        /* or a link to one */
    ENTRY_FOLDER,      /* never a link, so a walk that enters only these ends */
    ENTRY_FOLDER_LINK, /* may lead back up */
    ENTRY_OTHER        /* a device, a pipe or a broken link */
} EntryKind;

typedef struct FolderEntry {
    char *name;
    EntryKind kind;
} FolderEntry;

typedef struct FolderListing {
    FolderEntry *entries;
    size_t count;
} FolderListing;

/* All but `.` and `..`, in the order of `strcmp`. Returns 0 on success; the listing is empty
 * otherwise. */
int platform_list_folder(const char *path, FolderListing *listing);

void platform_free_listing(FolderListing *listing);

#endif
