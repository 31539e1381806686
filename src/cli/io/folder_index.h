/* Tells which of many folders may hold a file, from their listings. Trying every folder for every
 * file takes the product of the two counts. */
#ifndef GLSPV_CLI_IO_FOLDER_INDEX_H
#define GLSPV_CLI_IO_FOLDER_INDEX_H

#include "cli/command/command.h"
#include "support/key_table.h"

/* Positions in the list of folders, ascending. */
typedef struct FolderSet {
    size_t *items;
    size_t count;
} FolderSet;

/* Zeroed, it is empty. It lists a folder when it is first asked about. */
typedef struct FolderIndex {
    KeyTable listed;  /* by the path below the folders, such as "" or "lib/" */
    KeyTable holders; /* by that path and a name in lower case */
} FolderIndex;

/* `folders` must be the same in each call, and `path` has '/' between its names. It can miss
 * a spelling that only the system knows, such as a short name of Windows. The set belongs to the
 * index. */
FolderSet folder_index_find(FolderIndex *index, StringList folders, const char *path);

void folder_index_destroy(FolderIndex *index);

#endif
