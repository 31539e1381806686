/* Threads, and what they need to take turns. */
#ifndef GLSPV_PLATFORM_THREADS_H
#define GLSPV_PLATFORM_THREADS_H

#include <stddef.h>

/* How many cores this process may run on; at least 1. */
size_t platform_core_count(void);

typedef struct Thread Thread;

/* Calls `run(argument)` on a new thread with a stack of `stack_size` bytes. NULL on failure. */
Thread *platform_thread_start(void (*run)(void *argument), void *argument, size_t stack_size);

/* Waits for the thread to end, and frees it. */
void platform_thread_join(Thread *thread);

typedef struct Mutex Mutex;

/* NULL on failure. */
Mutex *platform_mutex_create(void);
/* Takes NULL too. */
void platform_mutex_destroy(Mutex *mutex);
void platform_mutex_lock(Mutex *mutex);
void platform_mutex_unlock(Mutex *mutex);

/* One mutex that needs no creating, for what a library keeps in static variables. */
void platform_lock_statics(void);
void platform_unlock_statics(void);

typedef struct Condition Condition;

/* NULL on failure. */
Condition *platform_condition_create(void);
/* Takes NULL too. */
void platform_condition_destroy(Condition *condition);
/* Unlocks the mutex while it waits. It may return without a wake, so call it in a loop. */
void platform_condition_wait(Condition *condition, Mutex *mutex);
void platform_condition_wake_all(Condition *condition);

#endif
