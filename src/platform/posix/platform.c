/* For POSIX systems. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): the C library asks for it

#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    /* Less than a huge page, which the kernel would have to clear whole. */
    HEAP_STEP = 1 << 20,
    FIRST_PIPE_READ = 1 << 16,
    /* More than the library takes; it only keeps an endless device from filling the memory. */
    MAX_FILE_SIZE = 1 << 29,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777
};

void platform_start(void)
{
#ifdef __GLIBC__
    /* One system call then gets the memory for a usual compile, and none gives it back. */
    mallopt(M_TOP_PAD, HEAP_STEP);
    mallopt(M_TRIM_THRESHOLD, 2 * HEAP_STEP);
#endif
    /* A limit on file sizes must fail the write, not end the process before it cleans up. */
    signal(SIGXFSZ, SIG_IGN);
}

const char *platform_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *platform_working_directory(void)
{
    return getcwd(NULL, 0);
}

bool platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool platform_is_same_file(const char *path, const char *other_path)
{
    struct stat file;
    struct stat other;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && stat(other_path, &other) == 0 &&
           file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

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

static int read_all(int descriptor, FileContents *contents)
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

int platform_read_file(const char *path, FileContents *contents)
{
    *contents = (FileContents){0};
    int descriptor = path ? open(path, O_RDONLY) : STDIN_FILENO;
    if (descriptor < 0)
        return errno;
    int error = read_all(descriptor, contents);
    if (path)
        close(descriptor);
    if (error) {
        free(contents->bytes);
        *contents = (FileContents){0};
    }
    return error;
}

static int write_all(int descriptor, const char *bytes, size_t length)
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

/* Some file systems report a full disk only on closing. */
static int write_and_close(int descriptor, const void *bytes, size_t length)
{
    int error = write_all(descriptor, bytes, length);
    return close(descriptor) != 0 && !error ? errno : error;
}

static int write_through(const char *path, const void *bytes, size_t length)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, NEW_FILE_MODE);
    return descriptor < 0 ? errno : write_and_close(descriptor, bytes, length);
}

static const char draft_name[] = ".glspv-00000000";

/* Fills in the digits that end `path`, until they name a new file. Unlike mkstemp, this leaves the
 * permissions to the user's umask. */
static int create_draft(char *path)
{
    char *end = path + strlen(path);
    for (uint32_t number = (uint32_t)getpid();; number++) {
        for (int digit = 0; digit < 8; digit++)
            end[-1 - digit] = "0123456789abcdef"[number >> (4 * digit) & 0xF];
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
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
        return fflush(stdout) != 0 ? errno : write_all(STDOUT_FILENO, bytes, length);
    struct stat old;
    if (lstat(path, &old) != 0)
        return errno == ENOENT ? replace_file(path, NULL, bytes, length) : errno;
    if (S_ISLNK(old.st_mode))
        return write_behind_link(path, bytes, length);
    return S_ISREG(old.st_mode) ? replace_file(path, &old, bytes, length)
                                : write_through(path, bytes, length);
}

enum { STREAM_COUNT = 3 };

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

static int spawn_and_wait(const char *const *arguments, const int streams[STREAM_COUNT],
                          bool *succeeded)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int i = 0; i < STREAM_COUNT && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    /* A parent that ignores this signal would leave us no status to wait for. */
    signal(SIGCHLD, SIG_DFL);
    pid_t child = 0;
    if (!error)
        error =
            posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    if (!error && waitpid(child, &status, 0) < 0)
        error = errno;
    *succeeded = !error && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return error;
}

static int seek_to_start(int descriptor)
{
    return lseek(descriptor, 0, SEEK_SET) < 0 ? errno : 0;
}

static int read_back(int descriptor, FileContents *contents)
{
    int error = seek_to_start(descriptor);
    return error ? error : read_all(descriptor, contents);
}

static int run_with_streams(const char *const *arguments, const int streams[STREAM_COUNT],
                            const void *input, size_t length, ProgramResult *result)
{
    int error = write_all(streams[STDIN_FILENO], input, length);
    if (!error)
        error = seek_to_start(streams[STDIN_FILENO]);
    if (!error)
        error = spawn_and_wait(arguments, streams, &result->succeeded);
    if (!error)
        error = read_back(streams[STDOUT_FILENO], &result->output);
    return error ? error : read_back(streams[STDERR_FILENO], &result->messages);
}

/* The streams are nameless files: unlike pipes, they cannot fill up and block both sides. */
int platform_run_program(const char *const *arguments, const void *input, size_t length,
                         ProgramResult *result)
{
    *result = (ProgramResult){0};
    FILE *files[STREAM_COUNT];
    int streams[STREAM_COUNT];
    int count = 0;
    for (; count < STREAM_COUNT && (files[count] = tmpfile()); count++)
        streams[count] = fileno(files[count]);
    int error = count == STREAM_COUNT ? run_with_streams(arguments, streams, input, length, result)
                : errno == ENOENT     ? EIO
                                      : errno;
    while (count > 0)
        fclose(files[--count]);
    return error;
}
