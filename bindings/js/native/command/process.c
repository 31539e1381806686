/* The command's start, its process and other programs. The other side is src/command/process.ts. */
#include "host.h"
#include "lsp/lsp.h"
#include "platform/drafts.h"
#include "platform/threads.h"

#include <stdlib.h>
#include <unistd.h>

/* The text lasts as long as the process. */
char *IMPORTED(environment_variable)(const char *name);
int IMPORTED(process_id)(void);
bool IMPORTED(is_terminal)(int descriptor);
double IMPORTED(seconds)(void);
void IMPORTED(postpone_interrupts)(void);
void IMPORTED(allow_interrupts)(void);
/* Calls `end_program` if it ran, and otherwise gives an `errno` value. */
int IMPORTED(run_program)(const char *program, const char *const *arguments, const void *input,
                          size_t length, ProgramResult *result);

int main(int argc, char **argv);

EXPORTED(int, run_command, int argc, char **argv)
{
    int status = main(argc, argv);
    fflush(NULL);
    return status;
}

/* For what JavaScript hands over for good. */
EXPORTED(void *, allocate_result, size_t size)
{
    return malloc(size);
}

/* The server needs Jansson, which is not built for WebAssembly. */
bool lsp_serve(void)
{
    fputs("glspv: error: the npm package has no language server; use a native build\n", stderr);
    return false;
}

char *getenv(const char *name)
{
    return environment_variable(name);
}

pid_t getpid(void)
{
    return process_id();
}

void platform_start(void)
{
}

void *platform_allocate_large_pages(void)
{
    return NULL;
}

bool platform_is_terminal(FILE *stream)
{
    return is_terminal(fileno(stream));
}

double platform_seconds(void)
{
    return seconds();
}

void platform_postpone_interrupts(void)
{
    postpone_interrupts();
}

void platform_allow_interrupts(void)
{
    allow_interrupts();
}

EXPORTED(void, end_program, ProgramResult *result, bool succeeded, void *output,
         size_t output_length, void *messages, size_t messages_length)
{
    *result = (ProgramResult){.succeeded = succeeded,
                              .output = {.bytes = output, .length = output_length},
                              .messages = {.bytes = messages, .length = messages_length}};
}

int platform_run_program_as(const char *program, const char *const *arguments, const void *input,
                            size_t length, ProgramResult *result)
{
    *result = (ProgramResult){0};
    return run_program(program, arguments, input, length, result);
}

/* There is one thread, which then takes all of a batch's jobs, and waits for no other. */

#pragma clang diagnostic ignored "-Wunused-parameter"

/* clang-format off */
size_t platform_core_count(void) { return 1; }
Thread *platform_thread_start(void (*run)(void *), void *argument, size_t stack) { return NULL; }
void platform_thread_join(Thread *thread) {}
Mutex *platform_mutex_create(void) { return malloc(1); }
void platform_mutex_destroy(Mutex *mutex) { free(mutex); }
void platform_mutex_lock(Mutex *mutex) {}
void platform_mutex_unlock(Mutex *mutex) {}
/* clang-format on */
