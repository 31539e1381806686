/* The Windows API, and translation between its conventions and ours. */
#ifndef GLSPV_PLATFORM_WINDOWS_SYSTEM_H
#define GLSPV_PLATFORM_WINDOWS_SYSTEM_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* The reason for this thread's last failure, as an `errno` value; never 0. */
int system_error(void);

/* Both return text from malloc, or NULL with the reason in `system_error`. */
wchar_t *system_widen(const char *text);
char *system_narrow(const wchar_t *text);

/* Opens a file without keeping others from using, renaming or deleting it. INVALID_HANDLE_VALUE on
 * failure. `disposition` and `flags` are as for CreateFile. */
HANDLE system_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

#endif
