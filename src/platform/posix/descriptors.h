/* Whole reads and writes of open files. Both return 0 or an `errno` value. */
#ifndef GLSPV_PLATFORM_POSIX_DESCRIPTORS_H
#define GLSPV_PLATFORM_POSIX_DESCRIPTORS_H

#include "platform/platform.h"

/* `contents` starts empty. Free its bytes even after a failure. */
int descriptor_read_all(int descriptor, FileContents *contents);

int descriptor_write_all(int descriptor, const char *bytes, size_t length);

#endif
