/* Starts and joins the threads. */
#include "support/parallel.h"

#include "platform/threads.h"

#include <stdlib.h>

/* Many times what the library needs, since builds with sanitizers take more. */
enum { STACK_SIZE = 8 << 20 };

void work_in_parallel(void (*work)(void *shared), void *shared, size_t thread_count,
                      size_t task_count)
{
    if (thread_count == 0)
        thread_count = platform_core_count();
    if (thread_count > task_count)
        thread_count = task_count;
    Thread **others = calloc(thread_count + 1, sizeof *others);
    size_t count = 0;
    while (others && count + 1 < thread_count &&
           (others[count] = platform_thread_start(work, shared, STACK_SIZE)))
        count++;
    work(shared);
    while (count > 0)
        platform_thread_join(others[--count]);
    free(others);
}
