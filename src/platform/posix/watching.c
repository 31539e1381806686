/* Waiting for input, and stamps of files, on POSIX. */
#include "platform/watching.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

int platform_read_input(char *bytes, size_t room, int milliseconds, size_t *count)
{
    int ready = poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds);
    if (ready == 0)
        return EAGAIN;
    ssize_t received = ready < 0 ? -1 : read(STDIN_FILENO, bytes, room);
    if (received < 0)
        return errno == EINTR ? EAGAIN : errno;
    *count = (size_t)received;
    return 0;
}

static uintmax_t nanoseconds(struct timespec time)
{
    return (uintmax_t)time.tv_sec * 1000000000U + (uintmax_t)time.tv_nsec;
}

int platform_stamp(const char *path, FileStamp *stamp)
{
    struct stat file;
    *stamp = (FileStamp){0};
    if (stat(path, &file) != 0)
        return errno;
    time_t now = time(NULL);
    *stamp = (FileStamp){
        .identity = {(uintmax_t)file.st_dev, file.st_ino},
        .size = (uintmax_t)file.st_size,
        .written = nanoseconds(file.st_mtim),
        .changed = nanoseconds(file.st_ctim),
        .is_regular = S_ISREG(file.st_mode),
        .is_folder = S_ISDIR(file.st_mode),
        .is_fresh = file.st_mtime > now - FRESH_SECONDS && file.st_mtime < now + FRESH_SECONDS,
    };
    return 0;
}

char *platform_real_path(const char *path)
{
    return realpath(path, NULL);
}
