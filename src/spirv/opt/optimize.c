#include "spirv/opt/optimize.h"

#include "spirv/opt/strip.h"

Words optimize_module(Arena *arena, const uint32_t *words, size_t word_count,
                      const OptimizerOptions *options, Text *fault)
{
    (void)fault;
    Words input = {0};
    words_append(arena, &input, words, (uint32_t)word_count);
    return options->strips_debug_info ? strip_debug_info(arena, input) : input;
}
