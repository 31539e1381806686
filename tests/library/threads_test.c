/* Separate contexts on separate threads give the results that one gives alone, also when they link
 * the same units. CI runs this under ThreadSanitizer. */
#include "library/workloads.h"
#include "platform/threads.h"
#include "unit/check.h"

enum { THREAD_COUNT = 4, ROUNDS = 5, STACK_SIZE = 1 << 20 };

typedef struct Worker {
    size_t first_workload;
    Outcome (*expected)[CALL_COUNT]; /* by workload */
    const Units *units;
    Outcome built; /* of those */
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
        worker->matches += outcomes_equal(units_build(worker->units, context), worker->built);
    }
    glspv_context_destroy(context);
}

int main(void)
{
    Outcome expected[WORKLOAD_COUNT][CALL_COUNT];
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        workload_run(&workloads[i], expected[i]);
    Units units;
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        units.homes[i] = glspv_context_create(NULL);
        units_parse(&units, i);
    }
    glspv_context *context = glspv_context_create(NULL);
    Outcome built = units_build(&units, context);
    CHECK_INT(built.status, GLSPV_OK);
    glspv_context_destroy(context);
    Worker workers[THREAD_COUNT];
    Thread *threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        workers[i] = (Worker){
            .first_workload = i / 2, .expected = expected, .units = &units, .built = built};
        threads[i] = platform_thread_start(work, &workers[i], STACK_SIZE);
    }
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        if (threads[i])
            platform_thread_join(threads[i]);
        CHECK_INT(workers[i].matches, ROUNDS * WORKLOAD_COUNT * (CALL_COUNT + 1));
    }
    for (size_t i = 0; i < UNIT_COUNT; i++)
        glspv_context_destroy(units.homes[i]);
    return check_summary();
}
