/* Separate contexts on separate threads give the results that one gives alone. CI runs this under
 * ThreadSanitizer. */
#include "library/workloads.h"
#include "platform/threads.h"
#include "unit/check.h"

enum { THREAD_COUNT = 4, ROUNDS = 5, STACK_SIZE = 1 << 20 };

typedef struct Worker {
    size_t first_workload;
    Outcome (*expected)[CALL_COUNT]; /* by workload */
    int matches;
} Worker;

static void work(void *argument)
{
    Worker *worker = argument;
    glspv_context *context = glspv_context_create(NULL);
    for (size_t i = 0; i < (size_t)ROUNDS * WORKLOAD_COUNT; i++) {
        size_t which = (worker->first_workload + i) % WORKLOAD_COUNT;
        for (Call call = 0; call < CALL_COUNT; call++)
            worker->matches += outcomes_equal(workload_call(&workloads[which], context, call),
                                              worker->expected[which][call]);
    }
    glspv_context_destroy(context);
}

int main(void)
{
    Outcome expected[WORKLOAD_COUNT][CALL_COUNT];
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        workload_run(&workloads[i], expected[i]);
    Worker workers[THREAD_COUNT];
    Thread *threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        workers[i] = (Worker){.first_workload = i / 2, .expected = expected};
        threads[i] = platform_thread_start(work, &workers[i], STACK_SIZE);
    }
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        if (threads[i])
            platform_thread_join(threads[i]);
        CHECK_INT(workers[i].matches, ROUNDS * WORKLOAD_COUNT * CALL_COUNT);
    }
    return check_summary();
}
