#include "platform/contents.h"
#include "platform/platform.h"
#include "platform/posix/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

int platform_read_file(const char *path, FileContents *contents)
{
    *contents = (FileContents){0};
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return errno;
    int error = descriptor_read_all(descriptor, contents);
    if (path)
        close(descriptor);
    if (error) {
        free(contents->bytes);
        *contents = (FileContents){0};
    }
    return error;
}

/* Some file systems report a full disk only on closing. */
static int write_and_close(int descriptor, const void *bytes, size_t length)
{
    int error = descriptor_write_all(descriptor, bytes, length);
    return close(descriptor) != 0 && !error ? errno : error;
}

static int write_through(const char *path, const void *bytes, size_t length)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, NEW_FILE_MODE);
    return descriptor < 0 ? errno : write_and_close(descriptor, bytes, length);
}

static const char draft_name[] = ".glspv-00000000";

/* Fills in the digits that end `path`, until they name a new file. Unlike mkstemp, this leaves the
 * permissions to the user's umask. */
static int create_draft(char *path)
{
    char *end = path + strlen(path);
    /* The address differs between threads, which so seldom try the same name. */
    for (uint32_t number = (uint32_t)getpid() ^ (uint32_t)(uintptr_t)&end;; number++) {
        for (int digit = 0; digit < 8; digit++)
            end[-1 - digit] = "0123456789abcdef"[number >> (4 * digit) & 0xF];
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

/* Renaming over a file makes ext4 write the new one to disk at once, against a power cut. That adds
 * a third to the cost of a compile, so like a linker we leave build products to the usual flush. */
static int move_into_place(const char *draft, const char *path, bool replaces)
{
#ifdef RENAME_EXCHANGE
    if (replaces && renameat2(AT_FDCWD, draft, AT_FDCWD, path, RENAME_EXCHANGE) == 0) {
        unlink(draft);
        return 0;
    }
#else
    (void)replaces;
#endif
    return rename(draft, path) == 0 ? 0 : errno;
}

static int write_and_rename(char *draft, const char *path, const struct stat *old,
                            const void *bytes, size_t length)
{
    int descriptor = create_draft(draft);
    if (descriptor < 0)
        return errno;
    /* A file system without permissions refuses this, and is none the worse for it. */
    if (old)
        (void)fchmod(descriptor, old->st_mode & PERMISSION_BITS);
    int error = write_and_close(descriptor, bytes, length);
    if (!error)
        error = move_into_place(draft, path, old != NULL);
    if (error)
        unlink(draft);
    return error;
}

/* `old` describes the file that is there, or is NULL. */
static int replace_file(const char *path, const struct stat *old, const void *bytes, size_t length)
{
    if (old && access(path, W_OK) != 0)
        return errno;
    size_t folder_length = (size_t)(platform_base_name(path) - path);
    char *draft = malloc(folder_length + sizeof draft_name);
    if (!draft)
        return ENOMEM;
    memcpy(draft, path, folder_length);
    memcpy(draft + folder_length, draft_name, sizeof draft_name);
    int error = write_and_rename(draft, path, old, bytes, length);
    free(draft);
    return error;
}

/* Keeps the link, and replaces the file that it leads to. A link such as /dev/stdout stands for a
 * file that someone holds open, who would never see a replacement. */
static int write_behind_link(const char *link, const void *bytes, size_t length)
{
    bool is_descriptor = strncmp(link, "/dev/", 5) == 0 || strncmp(link, "/proc/", 6) == 0;
    char *path = is_descriptor ? NULL : realpath(link, NULL);
    struct stat old;
    int error = path && stat(path, &old) == 0 && S_ISREG(old.st_mode)
                    ? replace_file(path, &old, bytes, length)
                    : write_through(link, bytes, length);
    free(path);
    return error;
}

int platform_write_file(const char *path, const void *bytes, size_t length)
{
    if (!path)
        return fflush(stdout) != 0 ? errno : descriptor_write_all(STDOUT_FILENO, bytes, length);
    struct stat old;
    if (lstat(path, &old) != 0)
        return errno == ENOENT ? replace_file(path, NULL, bytes, length) : errno;
    if (S_ISLNK(old.st_mode))
        return write_behind_link(path, bytes, length);
    return S_ISREG(old.st_mode) ? replace_file(path, &old, bytes, length)
                                : write_through(path, bytes, length);
}

bool platform_refresh_file(const char *path, const void *bytes, size_t length)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || (uintmax_t)file.st_size != length)
        return false;
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    FileContents old = {0};
    bool is_fresh = descriptor_read_all(descriptor, &old) == 0 &&
                    contents_equal(&old, bytes, length) && futimens(descriptor, NULL) == 0;
    free(old.bytes);
    close(descriptor);
    return is_fresh;
}
