/* Reads into a buffer that grows, up to a limit. */
#include "platform/contents.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

static bool borrow(FileContents *contents, uintmax_t size)
{
    const Lender *lender = contents->lender;
    if (lender && size && size <= MAX_FILE_SIZE)
        contents->bytes = lender->lend(lender->user, (size_t)size);
    if (!contents->bytes)
        contents->lender = NULL;
    return contents->lender != NULL;
}

int contents_read(FileContents *contents, uintmax_t size, ReadSome *read_some, void *source)
{
    uintmax_t capacity = size ? size : FIRST_PIPE_READ;
    int error = borrow(contents, size) ? 0 : resize(contents, capacity);
    while (!error && (!size || contents->length < size)) {
        size_t count = 0;
        error = read_some(source, (char *)contents->bytes + contents->length,
                          (size_t)capacity - contents->length, &count);
        if (error || count == 0)
            break;
        contents->length += count;
        if (!size && contents->length == capacity)
            error = resize(contents, capacity *= 2);
    }
    return error;
}

void platform_release_contents(FileContents *contents)
{
    if (!contents->lender)
        free(contents->bytes);
    *contents = (FileContents){0};
}
