/* Destinations and drafts, on Windows. */
#include "platform/drafts.h"

#include "platform/folders.h"
#include "platform/windows/handles.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { DRAFT_NAME_SIZE = sizeof ".glspv-00000000" };

/* The path without links, from malloc; NULL where the drive cannot tell. */
static char *final_path(HANDLE file)
{
    DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *wide = size ? calloc(size, sizeof *wide) : NULL;
    bool is_known = wide && GetFinalPathNameByHandleW(file, wide, size, 0) && *wide;
    char *path = is_known ? system_narrow(wide) : NULL;
    free(wide);
    return path;
}

static void describe(HANDLE file, Destination *destination)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts)) {
        destination->kind = DESTINATION_STREAM;
        return;
    }
    bool is_folder = handle_identify(file, &destination->identity) & FILE_ATTRIBUTE_DIRECTORY;
    destination->kind = is_folder ? DESTINATION_FOLDER : DESTINATION_FILE;
    destination->path = final_path(file);
    destination->size = (uintmax_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    destination->is_read_only = facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY;
    destination->has_other_names = facts.nNumberOfLinks > 1;
}

/* Opening a pipe only to look at it would use up its one connection. */
static bool names_device(const char *path)
{
    wchar_t *wide = system_widen(path);
    wchar_t *full = wide ? _wfullpath(NULL, wide, 0) : NULL;
    bool is_device = full && wcsncmp(full, L"\\\\.\\", 4) == 0 && !(full[4] && full[5] == L':');
    free(full);
    free(wide);
    return is_device;
}

static int examine(const char *path, Destination *destination)
{
    HANDLE file = system_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return system_error() == ENOENT ? 0 : system_error();
    describe(file, destination);
    CloseHandle(file);
    return 0;
}

int platform_find_destination(const char *path, Destination *destination)
{
    bool is_device = platform_is_null_device(path) || names_device(path);
    *destination = (Destination){.kind = is_device ? DESTINATION_STREAM : DESTINATION_NEW};
    int error = is_device ? 0 : examine(path, destination);
    if (!destination->path)
        destination->path = strdup(path);
    return destination->path ? error : ENOMEM;
}

static int write_and_close(HANDLE file, const void *bytes, size_t length)
{
    int error = handle_write_all(file, bytes, length);
    return !CloseHandle(file) && !error ? system_error() : error;
}

int platform_write_stream(const char *path, const void *bytes, size_t length)
{
    if (!path)
        return fflush(stdout) != 0
                   ? errno
                   : handle_write_all(GetStdHandle(STD_OUTPUT_HANDLE), bytes, length);
    HANDLE file = system_open(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    return file == INVALID_HANDLE_VALUE ? system_error() : write_and_close(file, bytes, length);
}

/* Writes names at `name`, the end of `path`, until one is that of a new file. The address differs
 * between the drafts of a process, which so seldom try the same name. */
static HANDLE create_draft(const char *path, char *name)
{
    for (DWORD number = GetCurrentProcessId() ^ (DWORD)(uintptr_t)path;; number++) {
        snprintf(name, DRAFT_NAME_SIZE, ".glspv-%08lx", number);
        HANDLE file = system_open(path, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
        if (file != INVALID_HANDLE_VALUE || system_error() != EEXIST)
            return file;
    }
}

static int check_writable(const Destination *destination)
{
    if (destination->kind != DESTINATION_FILE)
        return 0;
    HANDLE file = system_open(destination->path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    CloseHandle(file);
    return 0;
}

static int fill_draft(char *draft, char *name, const void *bytes, size_t length)
{
    HANDLE file = create_draft(draft, name);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    int error = write_and_close(file, bytes, length);
    if (error)
        platform_remove(draft);
    return error;
}

int platform_write_draft(const Destination *destination, const void *bytes, size_t length,
                         char **draft)
{
    size_t folder_length = (size_t)(platform_base_name(destination->path) - destination->path);
    *draft = malloc(folder_length + DRAFT_NAME_SIZE);
    int error = *draft ? check_writable(destination) : ENOMEM;
    if (!error) {
        memcpy(*draft, destination->path, folder_length);
        error = fill_draft(*draft, *draft + folder_length, bytes, length);
    }
    if (error) {
        free(*draft);
        *draft = NULL;
    }
    return error;
}

int platform_place_draft(const char *draft, const Destination *destination)
{
    wchar_t *from = system_widen(draft);
    wchar_t *to = system_widen(destination->path);
    int error = from && to && MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : system_error();
    free(from);
    free(to);
    return error;
}

int platform_touch(const char *path)
{
    HANDLE file = system_open(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    int error = SetFileTime(file, NULL, NULL, &now) ? 0 : system_error();
    CloseHandle(file);
    return error;
}
