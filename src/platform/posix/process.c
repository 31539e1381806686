/* This process, its interrupts and the clock, on POSIX. */
#include "platform/drafts.h"
#include "platform/platform.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <time.h>
#endif

/* Less than a huge page, which the kernel would have to clear whole. */
enum { HEAP_STEP = 1 << 20 };

/* As shells report it. */
enum { STATUS_OF_SIGNALS = 128 };

/* Each side changes its own before it looks at the other, so one of them always sees both. */
static atomic_int postponing_threads, pending_signal;

static void end_by(int number)
{
    signal(number, SIG_DFL);
    raise(number);
    /* The first process of a container survives that. */
    _exit(STATUS_OF_SIGNALS + number);
}

static void on_interrupt(int number)
{
    pending_signal = number;
    if (postponing_threads == 0)
        end_by(number);
}

void platform_allow_interrupts(void)
{
    if (--postponing_threads == 0 && pending_signal)
        end_by(pending_signal);
}

void platform_postpone_interrupts(void)
{
    postponing_threads++;
    if (!pending_signal)
        return;
    platform_allow_interrupts();
    for (;;)
        pause();
}

/* A signal that the parent ignores, as nohup does, stays ignored. */
static void catch_interrupts(void)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART | SA_NODEFER};
    struct sigaction old;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (sigaction(numbers[i], &action, &old) == 0 && old.sa_handler == SIG_IGN)
            sigaction(numbers[i], &old, NULL);
    }
}

void platform_start(void)
{
#ifdef __GLIBC__
    /* One system call then gets the memory for a usual compile, and none gives it back. */
    mallopt(M_TOP_PAD, HEAP_STEP);
    mallopt(M_TRIM_THRESHOLD, 2 * HEAP_STEP);
#endif
    /* A limit on file sizes must fail the write, not end the process before it cleans up. */
    signal(SIGXFSZ, SIG_IGN);
    /* A parent that ignores this signal would leave us no status to wait for. */
    signal(SIGCHLD, SIG_DFL);
    catch_interrupts();
}

bool platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void *platform_allocate_large_pages(void)
{
    void *pages = NULL;
#ifdef MADV_HUGEPAGE
    if (posix_memalign(&pages, LARGE_PAGE_SIZE, LARGE_PAGES_SIZE) != 0)
        return NULL;
    madvise(pages, LARGE_PAGES_SIZE, MADV_HUGEPAGE);
#endif
    return pages;
}

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
