/* Reads, writes and identifies files by their handles. */
#include "platform/windows/handles.h"

#include "platform/contents.h"

#include <errno.h>

/* Consoles and network drives refuse much larger transfers. */
enum { MAX_TRANSFER = 1 << 15 };

static DWORD transfer_size(size_t wanted)
{
    return wanted < MAX_TRANSFER ? (DWORD)wanted : MAX_TRANSFER;
}

static int read_some(void *source, char *bytes, size_t room, size_t *count)
{
    DWORD received = 0;
    bool has_read = ReadFile(source, bytes, transfer_size(room), &received, NULL);
    *count = received;
    /* That is how a pipe ends. */
    return has_read || GetLastError() == ERROR_BROKEN_PIPE ? 0 : system_error();
}

int handle_read_all(HANDLE file, FileContents *contents)
{
    LARGE_INTEGER size = {.QuadPart = 0};
    handle_identify(file, &contents->identity);
    if (GetFileType(file) == FILE_TYPE_DISK && !GetFileSizeEx(file, &size))
        return system_error();
    return contents_read(contents, (uintmax_t)size.QuadPart, read_some, file);
}

int handle_write_all(HANDLE file, const char *bytes, size_t length)
{
    for (DWORD count = 0; length > 0; bytes += count, length -= count) {
        if (!WriteFile(file, bytes, transfer_size(length), &count, NULL))
            return system_error();
        if (count == 0)
            return EIO;
    }
    return 0;
}

DWORD handle_identify(HANDLE file, FileIdentity *identity)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts))
        facts = (BY_HANDLE_FILE_INFORMATION){0};
    identity->device = facts.dwVolumeSerialNumber;
    identity->number = (uintmax_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    return facts.dwFileAttributes;
}
