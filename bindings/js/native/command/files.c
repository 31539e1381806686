/* The calls of POSIX that src/platform/posix makes for files, and the rest of what the command asks
 * about files and folders. src/command/files.ts answers, with 0 or an `errno` value. */
#include "host.h"
#include "platform/native_folders.h"
#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Status {
    uint64_t device, number, size, mode, link_count;
} Status;

/* In the order of OPENINGS in files.ts. */
typedef enum Opening { TO_READ, TO_OVERWRITE, TO_CREATE } Opening;

int IMPORTED(file_open)(const char *path, Opening opening, int *descriptor);
int IMPORTED(file_status)(const char *path, bool follows_links, Status *status);
int IMPORTED(descriptor_status)(int descriptor, Status *status);
int IMPORTED(file_read_link)(const char *path, char *target, size_t room, size_t *length);
int IMPORTED(file_check_writable)(const char *path);
int IMPORTED(descriptor_set_mode)(int descriptor, mode_t mode);
int IMPORTED(file_rename)(const char *from, const char *to);
int IMPORTED(file_remove)(const char *path);
int IMPORTED(file_touch)(const char *path);
int IMPORTED(folder_create)(const char *path);
/* Calls `add_folder_entry` for each. */
int IMPORTED(folder_read)(const char *path, FolderListing *listing);

static int posix_result(int error)
{
    if (error)
        errno = error;
    return error ? -1 : 0;
}

int open(const char *path, int flags, ...)
{
    Opening opening = flags & O_CREAT ? TO_CREATE : flags & O_WRONLY ? TO_OVERWRITE : TO_READ;
    int descriptor = -1;
    posix_result(file_open(path, opening, &descriptor));
    return descriptor;
}

/* A `struct stat` has only 32 bits for the device, which is enough to tell devices apart. */
static int give_status(int error, const Status *status, struct stat *file)
{
    *file = (struct stat){.st_dev = (dev_t)(status->device ^ status->device >> 32),
                          .st_ino = status->number,
                          .st_size = (off_t)status->size,
                          .st_mode = (mode_t)status->mode,
                          .st_nlink = (nlink_t)status->link_count};
    return posix_result(error);
}

int stat(const char *path, struct stat *file)
{
    Status status = {0};
    return give_status(file_status(path, true, &status), &status, file);
}

int lstat(const char *path, struct stat *file)
{
    Status status = {0};
    return give_status(file_status(path, false, &status), &status, file);
}

int fstat(int descriptor, struct stat *file)
{
    Status status = {0};
    return give_status(descriptor_status(descriptor, &status), &status, file);
}

ssize_t readlink(const char *path, char *target, size_t room)
{
    size_t length = 0;
    return posix_result(file_read_link(path, target, room, &length)) ? -1 : (ssize_t)length;
}

/* Only W_OK is asked. */
int access(const char *path, int mode)
{
    (void)mode;
    return posix_result(file_check_writable(path));
}

int fchmod(int descriptor, mode_t mode)
{
    return posix_result(descriptor_set_mode(descriptor, mode));
}

int rename(const char *from, const char *to)
{
    return posix_result(file_rename(from, to));
}

int unlink(const char *path)
{
    return posix_result(file_remove(path));
}

/* Only the present time is set. */
int utimensat(int folder, const char *path, const struct timespec times[2], int flags)
{
    (void)folder, (void)times, (void)flags;
    return posix_result(file_touch(path));
}

int platform_remove(const char *path)
{
    return file_remove(path);
}

int platform_identify(const char *path, FileIdentity *identity, bool *is_folder)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return errno;
    *identity = (FileIdentity){(uintmax_t)file.st_dev, file.st_ino};
    *is_folder = S_ISDIR(file.st_mode);
    return 0;
}

int native_create_folder(const char *path)
{
    return folder_create(path);
}

EXPORTED(int, add_folder_entry, FolderListing *listing, const char *name, EntryKind kind)
{
    return listing_add(listing, name, kind);
}

int native_read_folder(const char *path, FolderListing *listing)
{
    return folder_read(path, listing);
}
