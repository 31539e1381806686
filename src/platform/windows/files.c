/* Reading files, on Windows. */
#include "platform/drafts.h"
#include "platform/folders.h"
#include "platform/platform.h"
#include "platform/windows/handles.h"

#include <errno.h>
#include <stdlib.h>

/* Windows calls opening a folder a matter of permission. */
static int open_error(const char *path)
{
    int error = system_error();
    return error == EACCES && platform_is_folder(path) ? EISDIR : error;
}

int platform_read_file_with(const char *path, const Lender *lender, FileContents *contents)
{
    *contents = (FileContents){.lender = lender};
    HANDLE file =
        path ? system_open(path, GENERIC_READ, OPEN_EXISTING, 0) : GetStdHandle(STD_INPUT_HANDLE);
    if (file == INVALID_HANDLE_VALUE)
        return path ? open_error(path) : EBADF;
    int error = handle_read_all(file, contents);
    if (path)
        CloseHandle(file);
    if (error)
        platform_release_contents(contents);
    return error;
}

int platform_read_start(const char *path, void *bytes, size_t *length)
{
    HANDLE file = system_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return open_error(path);
    DWORD count = 0;
    int error = ReadFile(file, bytes, (DWORD)*length, &count, NULL) ? 0 : system_error();
    *length = count;
    CloseHandle(file);
    return error;
}
