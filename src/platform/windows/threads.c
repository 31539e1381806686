/* Threads and mutexes, on Windows. */
#include "platform/threads.h"

#include "platform/windows/system.h"

#include <process.h>
#include <stdlib.h>

size_t platform_core_count(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    size_t count = 0;
    for (; allowed; allowed &= allowed - 1)
        count++;
    return count > 0 ? count : 1;
}

struct Thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

static unsigned __stdcall run_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

Thread *platform_thread_start(void (*run)(void *argument), void *argument, size_t stack_size)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .argument = argument};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers
    thread->handle = (HANDLE)_beginthreadex(NULL, (unsigned)stack_size, run_thread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void platform_thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

struct Mutex {
    SRWLOCK lock;
};

Mutex *platform_mutex_create(void)
{
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex)
        InitializeSRWLock(&mutex->lock);
    return mutex;
}

void platform_mutex_destroy(Mutex *mutex)
{
    free(mutex);
}

void platform_mutex_lock(Mutex *mutex)
{
    AcquireSRWLockExclusive(&mutex->lock);
}

void platform_mutex_unlock(Mutex *mutex)
{
    ReleaseSRWLockExclusive(&mutex->lock);
}

static Mutex statics_mutex = {SRWLOCK_INIT};

void platform_lock_statics(void)
{
    platform_mutex_lock(&statics_mutex);
}

void platform_unlock_statics(void)
{
    platform_mutex_unlock(&statics_mutex);
}

struct Condition {
    CONDITION_VARIABLE variable;
};

Condition *platform_condition_create(void)
{
    Condition *condition = malloc(sizeof *condition);
    if (condition)
        InitializeConditionVariable(&condition->variable);
    return condition;
}

void platform_condition_destroy(Condition *condition)
{
    free(condition);
}

void platform_condition_wait(Condition *condition, Mutex *mutex)
{
    SleepConditionVariableSRW(&condition->variable, &mutex->lock, INFINITE, 0);
}

void platform_condition_wake_all(Condition *condition)
{
    WakeAllConditionVariable(&condition->variable);
}
