/* The optimizer reads words and writes words, and knows no GLSL. docs/optimizer.md has its design.
 */
#ifndef GLSPV_SPIRV_OPT_OPTIMIZE_H
#define GLSPV_SPIRV_OPT_OPTIMIZE_H

#include "base/text.h"
#include "base/vector.h"

typedef enum OptimizerGoal { GOAL_NONE, GOAL_SPEED, GOAL_SIZE } OptimizerGoal;

typedef struct OptimizerOptions {
    OptimizerGoal goal;
    bool preserves_bindings;
    bool strips_debug_info; /* also with GOAL_NONE */
} OptimizerOptions;

/* Takes a module that the builder made or `binary_open` passed. Everything is allocated in `arena`,
 * the result too. A damaged module gives no words, and one that is beyond the optimizer gives its
 * own. Either way the empty `fault` gets a clause that says why.
 */
Words optimize_module(Arena *arena, const uint32_t *words, size_t word_count,
                      const OptimizerOptions *options, Text *fault);

#endif
