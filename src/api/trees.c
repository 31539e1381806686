#include "api/context.h"
#include "api/tree_text.h"

static const char *list_trees(Arena *arena, const Results *results)
{
    Text text = {.arena = arena};
    for (uint32_t i = 0; i < results->stage_count; i++)
        tree_write(&text, &results->compilation, results->stages[i]);
    for (uint32_t i = 0; i < results->unlinked.count; i++)
        tree_write(&text, &results->compilation, results->unlinked.items[i]);
    return text_string(&text);
}

glspv_status glspv_list_trees(glspv_context *context, const char **text)
{
    if (!text)
        return GLSPV_INVALID_ARGUMENT;
    *text = "";
    if (!context || context->results.stage_count + context->results.unlinked.count == 0)
        return GLSPV_INVALID_ARGUMENT;
    arena_reset(&context->listing_arena);
    if (setjmp(context->out_of_memory)) {
        arena_reset(&context->listing_arena);
        return GLSPV_OUT_OF_MEMORY;
    }
    *text = list_trees(&context->listing_arena, &context->results);
    return GLSPV_OK;
}
