#include "platform/native_folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

enum { NEW_FOLDER_MODE = 0777 };

bool platform_is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

int native_create_folder(const char *path)
{
    return mkdir(path, NEW_FOLDER_MODE) == 0 ? 0 : errno;
}

static EntryKind kind_of(int folder, const char *name)
{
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
        int error = listing_add(listing, entry->d_name, kind_of(dirfd(folder), entry->d_name));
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
