/* Destinations and drafts, on POSIX. */
#include "platform/drafts.h"

#include "platform/posix/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777, MAX_LINKS = 40, MAX_LINK_LENGTH = 4096 };

/* The path of `name` in the folder that holds `path`, from malloc; NULL when out of memory. */
static char *path_beside(const char *path, const char *name)
{
    size_t folder_length =
        platform_is_absolute(name) ? 0 : (size_t)(platform_base_name(path) - path);
    size_t size = strlen(name) + 1;
    char *joined = malloc(folder_length + size);
    if (joined) {
        memcpy(joined, path, folder_length);
        memcpy(joined + folder_length, name, size);
    }
    return joined;
}

static int follow_link(char **path)
{
    char target[MAX_LINK_LENGTH];
    ssize_t length = readlink(*path, target, sizeof target);
    if (length < 0 || length == MAX_LINK_LENGTH)
        return length < 0 ? errno : ENAMETOOLONG;
    target[length] = '\0';
    char *followed = path_beside(*path, target);
    free(*path);
    *path = followed;
    return followed ? 0 : ENOMEM;
}

/* Such a link stands for a file that someone holds open, who would never see a replacement. */
static bool leads_to_descriptor(const char *link)
{
    return strncmp(link, "/dev/", 5) == 0 || strncmp(link, "/proc/", 6) == 0;
}

static void describe(const struct stat *file, Destination *destination)
{
    destination->kind = S_ISREG(file->st_mode)   ? DESTINATION_FILE
                        : S_ISDIR(file->st_mode) ? DESTINATION_FOLDER
                                                 : DESTINATION_STREAM;
    if (destination->kind == DESTINATION_STREAM)
        return;
    destination->identity = (FileIdentity){(uintmax_t)file->st_dev, file->st_ino};
    destination->size = (uintmax_t)file->st_size;
    destination->permissions = file->st_mode & PERMISSION_BITS;
    destination->is_read_only = !(file->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH));
    destination->has_other_names = file->st_nlink > 1;
}

int platform_find_destination(const char *path, Destination *destination)
{
    *destination = (Destination){.path = strdup(path), .kind = DESTINATION_NEW};
    int error = destination->path ? 0 : ENOMEM;
    for (int links = 0; !error && links < MAX_LINKS; links++) {
        struct stat file;
        if (lstat(destination->path, &file) != 0)
            return errno == ENOENT ? 0 : errno;
        if (!S_ISLNK(file.st_mode)) {
            describe(&file, destination);
            return 0;
        }
        if (leads_to_descriptor(destination->path) && stat(destination->path, &file) == 0) {
            describe(&file, destination);
            if (destination->kind == DESTINATION_FILE)
                destination->kind = DESTINATION_STREAM;
            return 0;
        }
        error = follow_link(&destination->path);
    }
    return error ? error : ELOOP;
}

/* Some file systems report a full disk only on closing. */
static int write_and_close(int descriptor, const void *bytes, size_t length)
{
    int error = descriptor_write_all(descriptor, bytes, length);
    return close(descriptor) != 0 && !error ? errno : error;
}

int platform_write_stream(const char *path, const void *bytes, size_t length)
{
    if (!path)
        return fflush(stdout) != 0 ? errno : descriptor_write_all(STDOUT_FILENO, bytes, length);
    int descriptor = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    return descriptor < 0 ? errno : write_and_close(descriptor, bytes, length);
}

/* Fills in the digits that end `path`, until they name a new file. Unlike mkstemp, this leaves the
 * permissions to the user's umask. */
static int create_draft(char *path)
{
    char *end = path + strlen(path);
    /* The address differs between the drafts of a process, which so seldom try the same name. */
    for (uint32_t number = (uint32_t)getpid() ^ (uint32_t)(uintptr_t)path;; number++) {
        for (int digit = 0; digit < 8; digit++)
            end[-1 - digit] = "0123456789abcdef"[number >> (4 * digit) & 0xF];
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

static int fill_draft(char *draft, const Destination *destination, const void *bytes, size_t length)
{
    bool replaces = destination->kind == DESTINATION_FILE;
    if (replaces && access(destination->path, W_OK) != 0)
        return errno;
    int descriptor = create_draft(draft);
    if (descriptor < 0)
        return errno;
    /* A file system without permissions refuses this, and is none the worse for it. */
    if (replaces)
        (void)fchmod(descriptor, (mode_t)destination->permissions);
    int error = write_and_close(descriptor, bytes, length);
    if (error)
        unlink(draft);
    return error;
}

int platform_write_draft(const Destination *destination, const void *bytes, size_t length,
                         char **draft)
{
    *draft = path_beside(destination->path, ".glspv-00000000");
    int error = *draft ? fill_draft(*draft, destination, bytes, length) : ENOMEM;
    if (error) {
        free(*draft);
        *draft = NULL;
    }
    return error;
}

/* Renaming over a file makes ext4 write the new one to disk at once, against a power cut. That adds
 * a third to the cost of a compile, so like a linker we leave build products to the usual flush. */
int platform_place_draft(const char *draft, const Destination *destination)
{
#ifdef RENAME_EXCHANGE
    if (destination->kind == DESTINATION_FILE &&
        renameat2(AT_FDCWD, draft, AT_FDCWD, destination->path, RENAME_EXCHANGE) == 0) {
        unlink(draft);
        return 0;
    }
#endif
    return rename(draft, destination->path) == 0 ? 0 : errno;
}

int platform_touch(const char *path)
{
    return utimensat(AT_FDCWD, path, NULL, 0) == 0 ? 0 : errno;
}
