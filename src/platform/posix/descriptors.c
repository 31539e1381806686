/* Reads and writes in loops, since a call may do only a part. */
#include "platform/posix/descriptors.h"

#include "platform/contents.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static int read_some(void *source, char *bytes, size_t room, size_t *count)
{
    ssize_t received = read(*(const int *)source, bytes, room);
    if (received < 0)
        return errno;
    *count = (size_t)received;
    return 0;
}

int descriptor_read_all(int descriptor, FileContents *contents)
{
    struct stat file;
    if (fstat(descriptor, &file) != 0)
        return errno;
    if (S_ISDIR(file.st_mode))
        return EISDIR;
    contents->identity = (FileIdentity){(uintmax_t)file.st_dev, file.st_ino};
    uintmax_t size = S_ISREG(file.st_mode) ? (uintmax_t)file.st_size : 0;
    return contents_read(contents, size, read_some, &descriptor);
}

int descriptor_write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t count = write(descriptor, bytes, length);
        if (count <= 0)
            return count < 0 ? errno : EIO;
        bytes += count;
        length -= (size_t)count;
    }
    return 0;
}
