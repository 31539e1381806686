/* Work on open files. Reading and writing return 0 or an `errno` value. */
#ifndef GLSPV_PLATFORM_WINDOWS_HANDLES_H
#define GLSPV_PLATFORM_WINDOWS_HANDLES_H

#include "platform/platform.h"
#include "platform/windows/system.h"

/* `contents` starts empty. Free its bytes even after a failure. */
int handle_read_all(HANDLE file, FileContents *contents);

int handle_write_all(HANDLE file, const char *bytes, size_t length);

/* Returns the file's attributes. They and the identity are 0 for a device or a pipe. */
DWORD handle_identify(HANDLE file, FileIdentity *identity);

#endif
