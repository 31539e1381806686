/* Depth first from the entry, holding back a construct's continue and merge blocks until the rest
 * of it is placed. One of those that control never reaches must still exist, and is emptied. */
#include "spirv/build/builder.h"

typedef struct Visit {
    Block *block;
    uint32_t step; /* its successors, then its continue target, then its merge block */
} Visit;

typedef struct Ordering {
    Visit *stack; /* with room for every block */
    uint32_t depth;
    Block **end; /* of the chain so far */
} Ordering;

static void empty_dead_block(Builder *builder, Block *block, Block *loop_header)
{
    /* The merge blocks that follow are left out like any dead code. But glslang empties them too,
     * so that what they hold asks for no capability. */
    for (Block *dead = block; dead && !dead->is_emptied; dead = dead->merge) {
        dead->code.count = 0;
        dead->is_emptied = true;
    }
    block->successors.count = 0;
    block->merge = block->continue_target = NULL;
    if (loop_header)
        spirv_append(builder, &block->code, SpvOpBranch, WORDS(loop_header->label), NO_WORDS);
    else
        spirv_append(builder, &block->code, SpvOpUnreachable, NO_WORDS, NO_WORDS);
}

static inline void place(Ordering *ordering, Block *block)
{
    if (block->is_placed || block->is_delayed)
        return;
    block->is_placed = true;
    *ordering->end = block;
    ordering->end = &block->next;
    if (block->merge)
        block->merge->is_delayed = true;
    if (block->continue_target)
        block->continue_target->is_delayed = true;
    if (block->successors.count || block->merge)
        ordering->stack[ordering->depth++] = (Visit){block, 0};
}

static Block *release(Builder *builder, Block *block, Block *loop_header)
{
    block->is_delayed = false;
    if (!block->is_reached)
        empty_dead_block(builder, block, loop_header);
    return block;
}

static void order_function(Builder *builder, SpirvFunction *function, Visit *stack)
{
    Ordering ordering = {.stack = stack, .end = &function->entry};
    function->entry->is_reached = true;
    place(&ordering, function->entry);
    while (ordering.depth) {
        Block *block = stack[ordering.depth - 1].block;
        uint32_t step = stack[ordering.depth - 1].step++;
        if (step < block->successors.count) {
            block->successors.items[step]->is_reached = true;
            /* A block that only leads on needs no second visit, so that sequences add no depth. */
            if (step + 1 == block->successors.count && !block->merge)
                ordering.depth--;
            place(&ordering, block->successors.items[step]);
        } else if (step == block->successors.count && block->continue_target) {
            place(&ordering, release(builder, block->continue_target, block));
        } else {
            ordering.depth--;
            if (block->merge)
                place(&ordering, release(builder, block->merge, NULL));
        }
    }
}

void spirv_order_blocks(Builder *builder)
{
    Visit *stack = arena_allocate(builder->arena, builder->blocks.count * sizeof *stack);
    for (uint32_t i = 0; i < builder->functions.count; i++)
        order_function(builder, builder->functions.items[i], stack);
}
