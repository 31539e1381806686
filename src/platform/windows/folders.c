/* Making, listing and removing folders, on Windows. */
#include "platform/native_folders.h"
#include "platform/platform.h"
#include "platform/windows/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

char *platform_make_temporary_folder(void)
{
    wchar_t path[MAX_PATH + sizeof "glspv-00000000"];
    DWORD length = GetTempPathW(MAX_PATH, path);
    errno = length > 0 && length < MAX_PATH ? EEXIST : EIO;
    for (DWORD number = GetCurrentThreadId(); errno == EEXIST; number++) {
        swprintf(path + length, sizeof path / sizeof *path - length, L"glspv-%08lx", number);
        if (CreateDirectoryW(path, NULL))
            return system_narrow(path);
        errno = system_error();
    }
    return NULL;
}

int platform_remove(const char *path)
{
    bool is_folder = platform_is_folder(path);
    wchar_t *wide = system_widen(path);
    int error =
        wide && (is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide)) ? 0 : system_error();
    free(wide);
    return error;
}

int native_create_folder(const char *path)
{
    wchar_t *wide = system_widen(path);
    int error = wide && CreateDirectoryW(wide, NULL) ? 0 : system_error();
    free(wide);
    return error;
}

static EntryKind kind_of(const WIN32_FIND_DATAW *entry)
{
    if (!(entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY))
        return ENTRY_FILE;
    /* Other reparse points, such as a folder kept in the cloud, are real folders. */
    bool is_link = entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                   IsReparseTagNameSurrogate(entry->dwReserved0);
    return is_link ? ENTRY_FOLDER_LINK : ENTRY_FOLDER;
}

static int read_matches(const wchar_t *pattern, FolderListing *listing)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return system_error();
    int error = 0;
    do {
        char *name = system_narrow(entry.cFileName);
        error = name ? listing_add(listing, name, kind_of(&entry)) : ENOMEM;
        free(name);
    } while (!error && FindNextFileW(search, &entry));
    if (!error && GetLastError() != ERROR_NO_MORE_FILES)
        error = system_error();
    FindClose(search);
    return error;
}

int native_read_folder(const char *path, FolderListing *listing)
{
    size_t size = strlen(path) + sizeof "\\*";
    char *pattern = malloc(size);
    if (!pattern)
        return ENOMEM;
    snprintf(pattern, size, "%s%s*", path, *platform_base_name(path) ? "\\" : "");
    wchar_t *wide = system_widen(pattern);
    int error = wide ? read_matches(wide, listing) : ENOMEM;
    free(wide);
    free(pattern);
    return error;
}
