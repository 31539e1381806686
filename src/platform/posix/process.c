#include "platform/platform.h"

#include <signal.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Less than a huge page, which the kernel would have to clear whole. */
enum { HEAP_STEP = 1 << 20 };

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
}

bool platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
