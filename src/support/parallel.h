/* Doing one piece of work on several threads at once. */
#ifndef GLSPV_SUPPORT_PARALLEL_H
#define GLSPV_SUPPORT_PARALLEL_H

#include <stddef.h>

/* Calls `work(shared)` on `thread_count` threads, or with 0 on one for each core, but on no more
 * than there are tasks; and waits for them all. The caller's thread is one of them, so all gets
 * done even if the system grants no other. */
void work_in_parallel(void (*work)(void *shared), void *shared, size_t thread_count,
                      size_t task_count);

#endif
