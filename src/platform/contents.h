/* Gathers the bytes of a file, however the system reads it. */
#ifndef GLSPV_PLATFORM_CONTENTS_H
#define GLSPV_PLATFORM_CONTENTS_H

#include "platform/platform.h"

/* Reads at most `room` bytes, and none only at the end. Returns 0 or an `errno` value. */
typedef int ReadSome(void *source, char *bytes, size_t room, size_t *count);

/* Reads `size` bytes, or to the end if that is 0. Release the contents even after a failure. */
int contents_read(FileContents *contents, uintmax_t size, ReadSome *read_some, void *source);

#endif
