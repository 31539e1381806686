/* Between folders.c and the part of it that each system supplies. All return 0 or an `errno`. */
#ifndef GLSPV_PLATFORM_NATIVE_FOLDERS_H
#define GLSPV_PLATFORM_NATIVE_FOLDERS_H

#include "platform/folders.h"

/* Makes one folder. ENOENT means that the one above it is missing. */
int native_create_folder(const char *path);

/* Calls `listing_add` for each entry, in any order. */
int native_read_folder(const char *path, FolderListing *listing);

/* Copies the name, and ignores `.` and `..`. */
int listing_add(FolderListing *listing, const char *name, EntryKind kind);

#endif
