/* Making, listing and removing folders, on POSIX. */
#include "platform/native_folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { NEW_FOLDER_MODE = 0777 };

char *platform_make_temporary_folder(void)
{
    const char *parent = getenv("TMPDIR");
    char *path = NULL;
    if (asprintf(&path, "%s/glspv-XXXXXX", parent && *parent ? parent : P_tmpdir) < 0)
        return NULL;
    if (mkdtemp(path))
        return path;
    free(path);
    return NULL;
}

int platform_remove(const char *path)
{
    return remove(path) == 0 ? 0 : errno;
}

int native_create_folder(const char *path)
{
    return mkdir(path, NEW_FOLDER_MODE) == 0 ? 0 : errno;
}

static EntryKind kind_of(int folder, const struct dirent *entry)
{
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return entry->d_type == DT_REG ? ENTRY_FILE : ENTRY_FOLDER;
    const char *name = entry->d_name;
    struct stat file;
    if (fstatat(folder, name, &file, 0) != 0)
        return ENTRY_OTHER;
    if (!S_ISDIR(file.st_mode))
        return S_ISREG(file.st_mode) ? ENTRY_FILE : ENTRY_OTHER;
    bool is_link = fstatat(folder, name, &file, AT_SYMLINK_NOFOLLOW) != 0 || S_ISLNK(file.st_mode);
    return is_link ? ENTRY_FOLDER_LINK : ENTRY_FOLDER;
}

static int read_entries(DIR *folder, FolderListing *listing)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry)
            return errno;
        int error = listing_add(listing, entry->d_name, kind_of(dirfd(folder), entry));
        if (error)
            return error;
    }
}

int native_read_folder(const char *path, FolderListing *listing)
{
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    int error = read_entries(folder, listing);
    closedir(folder);
    return error;
}
