/* For a process that stays: waiting for input, and telling when files have changed. Functions that
 * return an `int` give 0 or an `errno` value. */
#ifndef GLSPV_PLATFORM_WATCHING_H
#define GLSPV_PLATFORM_WATCHING_H

#include "platform/platform.h"

/* Reads what standard input has, and gives a count of 0 at its end. EAGAIN if nothing comes in so
 * many milliseconds; with fewer than 0 it waits for ever. For one thread. */
int platform_read_input(char *bytes, size_t room, int milliseconds, size_t *count);

typedef struct FileStamp {
    FileIdentity identity;
    uintmax_t size, written, changed; /* the times are good only for comparing */
    bool is_regular, is_folder;
    bool is_fresh; /* written so lately that another write might leave the stamp as it is */
} FileStamp;

/* FAT keeps times to two seconds. */
enum { FRESH_SECONDS = 3 };

/* Follows links, and never waits for a pipe. The stamp is zero after a failure. */
int platform_stamp(const char *path, FileStamp *stamp);

/* Whether a file that had the first stamp and has the second is sure to be unchanged. */
static inline bool stamp_holds(const FileStamp *old, const FileStamp *now)
{
    return !old->is_fresh && old->identity.device == now->identity.device &&
           old->identity.number == now->identity.number && old->size == now->size &&
           old->written == now->written && old->changed == now->changed;
}

/* The absolute path without links and dots, with '/' between its names. From malloc; NULL if
 * nothing is there. */
char *platform_real_path(const char *path);

#endif
