/* Usage: glspv_stopwatch PROGRAM [ARGUMENT]...
 *
 * Runs the program with its standard output on standard error, and prints its wall time in seconds
 * and its peak memory in bytes. Python would add more to both than glspv takes in all. */
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): the C library asks for it

#include "platform/platform.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { MEMORY_UNIT = 1 };
#else
enum { MEMORY_UNIT = 1024 };
#endif

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

int main(int argc, char **argv)
{
    posix_spawn_file_actions_t actions;
    if (argc < 2 || posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO) != 0)
        return EXIT_FAILURE;

    pid_t child = 0;
    int status = 0;
    double start = platform_seconds();
    int error = posix_spawn(&child, argv[1], &actions, NULL, argv + 1, environ);
    if (error || waitpid(child, &status, 0) < 0) {
        fprintf(stderr, "cannot run '%s'\n", argv[1]);
        return EXIT_FAILURE;
    }
    double seconds = platform_seconds() - start;

    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.9f %lld\n", seconds, (long long)usage.ru_maxrss * MEMORY_UNIT);
    posix_spawn_file_actions_destroy(&actions);
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
