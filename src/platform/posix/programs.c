/* Running other programs, on POSIX. */
#include "platform/platform.h"
#include "platform/posix/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3 };

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

/* A host that ignores SIGCHLD, or reaps every child itself, leaves no status to wait for. The wait
 * still lasts until the child has ended. */
static int wait_for(pid_t child, int messages, bool *succeeded)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        struct stat file;
        if (errno == EINTR)
            continue;
        if (errno != ECHILD || fstat(messages, &file) != 0)
            return errno;
        *succeeded = file.st_size == 0;
        return 0;
    }
    *succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return 0;
}

static int spawn_and_wait(const char *program, const char *const *arguments,
                          const int streams[STREAM_COUNT], bool *succeeded)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int i = 0; i < STREAM_COUNT && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    pid_t child = 0;
    if (!error)
        error = posix_spawnp(&child, program, &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error ? error : wait_for(child, streams[STDERR_FILENO], succeeded);
}

static int seek_to_start(int descriptor)
{
    return lseek(descriptor, 0, SEEK_SET) < 0 ? errno : 0;
}

static int read_back(int descriptor, FileContents *contents)
{
    int error = seek_to_start(descriptor);
    return error ? error : descriptor_read_all(descriptor, contents);
}

static int run_with_streams(const char *program, const char *const *arguments,
                            const int streams[STREAM_COUNT], const void *input, size_t length,
                            ProgramResult *result)
{
    int error = descriptor_write_all(streams[STDIN_FILENO], input, length);
    if (!error)
        error = seek_to_start(streams[STDIN_FILENO]);
    if (!error)
        error = spawn_and_wait(program, arguments, streams, &result->succeeded);
    if (!error)
        error = read_back(streams[STDOUT_FILENO], &result->output);
    return error ? error : read_back(streams[STDERR_FILENO], &result->messages);
}

/* Unlike a pipe, a nameless file cannot fill up and block both sides. Programs that other threads
 * start do not inherit it, and its number is none of those that the child's streams take. */
static int open_stream(int *descriptor)
{
    FILE *file = tmpfile();
    if (!file)
        return errno == ENOENT ? EIO : errno;
    *descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, STREAM_COUNT);
    int error = *descriptor < 0 ? errno : 0;
    fclose(file);
    return error;
}

int platform_run_program_as(const char *program, const char *const *arguments, const void *input,
                            size_t length, ProgramResult *result)
{
    *result = (ProgramResult){0};
    int streams[STREAM_COUNT] = {-1, -1, -1};
    int error = 0;
    for (int i = 0; i < STREAM_COUNT && !error; i++)
        error = open_stream(&streams[i]);
    if (!error)
        error = run_with_streams(program, arguments, streams, input, length, result);
    for (int i = 0; i < STREAM_COUNT && streams[i] >= 0; i++)
        close(streams[i]);
    return error;
}
