/* Threads and mutexes, on POSIX. */
#include "platform/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

size_t platform_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

struct Thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

static void *run_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

static bool launch(Thread *thread, size_t stack_size)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, stack_size) == 0 &&
                   pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

Thread *platform_thread_start(void (*run)(void *argument), void *argument, size_t stack_size)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .argument = argument};
    if (launch(thread, stack_size))
        return thread;
    free(thread);
    return NULL;
}

void platform_thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

struct Mutex {
    pthread_mutex_t handle;
};

Mutex *platform_mutex_create(void)
{
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex && pthread_mutex_init(&mutex->handle, NULL) == 0)
        return mutex;
    free(mutex);
    return NULL;
}

void platform_mutex_destroy(Mutex *mutex)
{
    if (mutex)
        pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}

void platform_mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->handle);
}

void platform_mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->handle);
}

static Mutex statics_mutex = {PTHREAD_MUTEX_INITIALIZER};

void platform_lock_statics(void)
{
    platform_mutex_lock(&statics_mutex);
}

void platform_unlock_statics(void)
{
    platform_mutex_unlock(&statics_mutex);
}

struct Condition {
    pthread_cond_t handle;
};

Condition *platform_condition_create(void)
{
    Condition *condition = malloc(sizeof *condition);
    if (condition && pthread_cond_init(&condition->handle, NULL) == 0)
        return condition;
    free(condition);
    return NULL;
}

void platform_condition_destroy(Condition *condition)
{
    if (condition)
        pthread_cond_destroy(&condition->handle);
    free(condition);
}

void platform_condition_wait(Condition *condition, Mutex *mutex)
{
    pthread_cond_wait(&condition->handle, &mutex->handle);
}

void platform_condition_wake_all(Condition *condition)
{
    pthread_cond_broadcast(&condition->handle);
}
