/* Reading files, on POSIX. */
#include "platform/drafts.h"
#include "platform/platform.h"
#include "platform/posix/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int platform_read_file_with(const char *path, const Lender *lender, FileContents *contents)
{
    *contents = (FileContents){.lender = lender};
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return errno;
    int error = descriptor_read_all(descriptor, contents);
    if (path)
        close(descriptor);
    if (error)
        platform_release_contents(contents);
    return error;
}

int platform_read_start(const char *path, void *bytes, size_t *length)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    ssize_t count = read(descriptor, bytes, *length);
    int error = count < 0 ? errno : 0;
    *length = error ? 0 : (size_t)count;
    close(descriptor);
    return error;
}
