/* Waiting for input, and stamps of files, on Windows. */
#include "platform/watching.h"
#include "platform/windows/handles.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_IN_A_SECOND = 10000000, LONGEST_PATH = 32768 };

/* A pipe cannot be waited for, so a thread reads it. The two events hand the buffer to and fro. */
static struct {
    HANDLE is_full, is_empty;
    char bytes[1 << 15];
    DWORD count, taken;
} input;

static DWORD WINAPI keep_reading(void *unused)
{
    (void)unused;
    for (bool has_read = true; has_read;) {
        has_read = ReadFile(GetStdHandle(STD_INPUT_HANDLE), input.bytes, sizeof input.bytes,
                            &input.count, NULL) &&
                   input.count > 0;
        input.taken = 0;
        SetEvent(input.is_full);
        WaitForSingleObject(input.is_empty, INFINITE);
    }
    return 0;
}

int platform_read_input(char *bytes, size_t room, int milliseconds, size_t *count)
{
    if (!input.is_full) {
        input.is_full = CreateEventW(NULL, TRUE, FALSE, NULL);
        input.is_empty = CreateEventW(NULL, FALSE, FALSE, NULL);
        if (!input.is_full || !input.is_empty ||
            !CreateThread(NULL, 0, keep_reading, NULL, 0, NULL))
            return system_error();
    }
    DWORD patience = milliseconds < 0 ? INFINITE : (DWORD)milliseconds;
    if (WaitForSingleObject(input.is_full, patience) != WAIT_OBJECT_0)
        return EAGAIN;
    *count = input.count - input.taken < room ? input.count - input.taken : room;
    memcpy(bytes, input.bytes + input.taken, *count);
    input.taken += (DWORD)*count;
    if (input.count > 0 && input.taken == input.count) {
        ResetEvent(input.is_full);
        SetEvent(input.is_empty);
    }
    return 0;
}

static uintmax_t ticks_of(FILETIME time)
{
    return (uintmax_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

static HANDLE open_for_facts(const char *path)
{
    return system_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

int platform_stamp(const char *path, FileStamp *stamp)
{
    *stamp = (FileStamp){0};
    HANDLE file = open_for_facts(path);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts)) {
        const uintmax_t margin = (uintmax_t)FRESH_SECONDS * TICKS_IN_A_SECOND;
        FILETIME now;
        GetSystemTimeAsFileTime(&now);
        stamp->is_folder = handle_identify(file, &stamp->identity) & FILE_ATTRIBUTE_DIRECTORY;
        stamp->is_regular = !stamp->is_folder;
        stamp->size = (uintmax_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
        stamp->written = ticks_of(facts.ftLastWriteTime);
        stamp->changed = facts.dwFileAttributes;
        stamp->is_fresh = ticks_of(now) + margin - stamp->written < 2 * margin;
    }
    CloseHandle(file);
    return 0;
}

/* From \\?\C:\a or \\?\UNC\host\a to C:/a or //host/a. */
static void make_plain(char *path)
{
    for (char *backslash = path; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    if (strncmp(path, "//?/UNC/", strlen("//?/UNC/")) == 0)
        memmove(path + 1, path + strlen("//?/UNC"), strlen(path + strlen("//?/UNC")) + 1);
    else if (strncmp(path, "//?/", strlen("//?/")) == 0)
        memmove(path, path + strlen("//?/"), strlen(path + strlen("//?/")) + 1);
}

char *platform_real_path(const char *path)
{
    HANDLE file = open_for_facts(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    wchar_t *wide = malloc(LONGEST_PATH * sizeof *wide);
    DWORD length = wide ? GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0) : 0;
    char *real = length > 0 && length < LONGEST_PATH ? system_narrow(wide) : NULL;
    if (real)
        make_plain(real);
    free(wide);
    CloseHandle(file);
    return real;
}
