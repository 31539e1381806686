#include "platform/posix/descriptors.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FIRST_PIPE_READ = 1 << 16,
    /* More than the library takes; it only keeps an endless device from filling the memory. */
    MAX_FILE_SIZE = 1 << 29
};

static int resize(FileContents *contents, uintmax_t capacity)
{
    if (capacity > MAX_FILE_SIZE)
        return EFBIG;
    void *bytes = realloc(contents->bytes, (size_t)capacity);
    if (!bytes)
        return ENOMEM;
    contents->bytes = bytes;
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
    uintmax_t capacity = size ? size : FIRST_PIPE_READ;
    int error = resize(contents, capacity);
    while (!error && (!size || contents->length < size)) {
        ssize_t count = read(descriptor, (char *)contents->bytes + contents->length,
                             (size_t)capacity - contents->length);
        if (count <= 0)
            return count < 0 ? errno : 0;
        contents->length += (size_t)count;
        if (!size && contents->length == capacity)
            error = resize(contents, capacity *= 2);
    }
    return error;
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
