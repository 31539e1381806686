#include "spirv/opt/optimize.h"

#include "spirv/opt/passes.h"
#include "spirv/opt/strip.h"

enum {
    /* The first inlines, the second unrolls, and the third takes apart the arrays of those loops.
     */
    MAX_ROUNDS = 5,
    /* In nodes: what inlining and unrolling may add, beyond a multiple of the input. */
    FREE_GROWTH = 100000,
    GROWTH_PER_WORD = 2,
    /* How often each node may be worked on, before the module is left as it is. */
    FUEL_PER_NODE = 32
};

static Words run_rounds(Module *m)
{
    read_module(m);
    survey_module(m);
    for (uint32_t round = 1;; round++) {
        /* How often a loop runs can be seen only once its counter is a phi. */
        m->is_unsettled = round == 1 && m->has_loops;
        copy_module(m);
        sweep_module(m);
        if (round == MAX_ROUNDS)
            break;
        survey_module(m);
        if (!m->is_unsettled)
            break;
    }
    return write_module(m);
}

static Outcome optimize(Module *m, Words *result)
{
    switch (setjmp(m->unwind)) {
    case OPTIMIZED: *result = run_rounds(m); return OPTIMIZED;
    case LEFT_ALONE: return LEFT_ALONE;
    default: return DAMAGED;
    }
}

Words optimize_module(Arena *arena, const uint32_t *words, size_t word_count,
                      const OptimizerOptions *options, Text *fault)
{
    if (word_count > UINT32_MAX / 4)
        arena_fail(arena);
    /* Nothing writes to the input. */
    Words input = {(uint32_t *)words, (uint32_t)word_count, 0}, result = {0};
    if (options->strips_debug_info)
        input = strip_debug_info(arena, input);
    Module m = {.arena = arena, .options = *options, .fault = fault, .input = input};
    m.growth = FREE_GROWTH + GROWTH_PER_WORD * (uint64_t)input.count;
    m.fuel = FUEL_PER_NODE * (m.growth + input.count);
    if (options->goal == GOAL_NONE || optimize(&m, &result) == LEFT_ALONE)
        words_append(arena, &result, input.items, input.count);
    return result;
}
