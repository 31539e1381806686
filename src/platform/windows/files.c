#include "platform/contents.h"
#include "platform/folders.h"
#include "platform/platform.h"
#include "platform/windows/handles.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Windows calls opening a folder a matter of permission. */
static int open_error(const char *path)
{
    int error = system_error();
    return error == EACCES && platform_is_folder(path) ? EISDIR : error;
}

int platform_read_file(const char *path, FileContents *contents)
{
    *contents = (FileContents){0};
    HANDLE file =
        path ? system_open(path, GENERIC_READ, OPEN_EXISTING, 0) : GetStdHandle(STD_INPUT_HANDLE);
    if (file == INVALID_HANDLE_VALUE)
        return path ? open_error(path) : EBADF;
    int error = handle_read_all(file, contents);
    if (path)
        CloseHandle(file);
    if (error) {
        free(contents->bytes);
        *contents = (FileContents){0};
    }
    return error;
}

static int write_and_close(HANDLE file, const void *bytes, size_t length)
{
    int error = handle_write_all(file, bytes, length);
    return !CloseHandle(file) && !error ? system_error() : error;
}

enum { DRAFT_NAME_SIZE = sizeof ".glspv-00000000" };

/* Writes names at `name`, the end of `path`, until one is that of a new file. */
static HANDLE create_draft(const char *path, char *name)
{
    for (DWORD number = GetCurrentThreadId();; number++) {
        snprintf(name, DRAFT_NAME_SIZE, ".glspv-%08lx", number);
        HANDLE file = system_open(path, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
        if (file != INVALID_HANDLE_VALUE || system_error() != EEXIST)
            return file;
    }
}

/* Removes the draft after an `error`, and otherwise gives it its final name. */
static int settle_draft(const char *draft, const char *path, int error)
{
    wchar_t *from = system_widen(draft);
    wchar_t *to = system_widen(path);
    if (!error && !(from && to && MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING)))
        error = system_error();
    if (error && from)
        DeleteFileW(from);
    free(from);
    free(to);
    return error;
}

static int replace_file(const char *path, const void *bytes, size_t length)
{
    size_t folder_length = (size_t)(platform_base_name(path) - path);
    char *draft = malloc(folder_length + DRAFT_NAME_SIZE);
    if (!draft)
        return ENOMEM;
    memcpy(draft, path, folder_length);
    HANDLE file = create_draft(draft, draft + folder_length);
    int error = file == INVALID_HANDLE_VALUE
                    ? system_error()
                    : settle_draft(draft, path, write_and_close(file, bytes, length));
    free(draft);
    return error;
}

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

int platform_write_file(const char *path, const void *bytes, size_t length)
{
    if (!path)
        return fflush(stdout) != 0
                   ? errno
                   : handle_write_all(GetStdHandle(STD_OUTPUT_HANDLE), bytes, length);
    HANDLE old = system_open(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (old == INVALID_HANDLE_VALUE) {
        int error = open_error(path);
        return error == ENOENT ? replace_file(path, bytes, length) : error;
    }
    if (GetFileType(old) != FILE_TYPE_DISK)
        return write_and_close(old, bytes, length);
    char *target = final_path(old);
    CloseHandle(old);
    int error = replace_file(target ? target : path, bytes, length);
    free(target);
    return error;
}

bool platform_refresh_file(const char *path, const void *bytes, size_t length)
{
    HANDLE file = system_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    FileContents old = {0};
    bool is_fresh = GetFileType(file) == FILE_TYPE_DISK && handle_read_all(file, &old) == 0 &&
                    contents_equal(&old, bytes, length) && SetFileTime(file, NULL, NULL, &now);
    free(old.bytes);
    CloseHandle(file);
    return is_fresh;
}
