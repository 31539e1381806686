/* Finds the backing that a target asks for a block, and changes its qualifiers to suit. */
#include "types/backing.h"

#include <stdlib.h>

int backing_compare(const void *one, const void *other)
{
    return strcmp(((const BlockBacking *)one)->block, ((const BlockBacking *)other)->block);
}

static void move_to(Backing backing, Qualifiers *qualifiers)
{
    Layout *layout = &qualifiers->layout;
    qualifiers->storage = backing == BACKING_BUFFER ? STORAGE_BUFFER : STORAGE_UNIFORM;
    qualifiers->flags &= ~QUALIFIER_PUSH_CONSTANT;
    if (backing == BACKING_UNIFORM && layout->packing == PACKING_STD430)
        layout->packing = PACKING_STD140;
    if (backing == BACKING_PUSH_CONSTANT) {
        qualifiers->flags |= QUALIFIER_PUSH_CONSTANT;
        layout_clear(layout, LAYOUT_SET);
        layout_clear(layout, LAYOUT_BINDING);
    }
}

void backing_apply(const Target *target, const Name *block, Qualifiers *qualifiers)
{
    if (!storage_is_resource(qualifiers->storage))
        return;
    const BlockBacking *asked =
        target->backing_count == 0
            ? NULL
            : bsearch(&(BlockBacking){.block = block->text}, target->backings,
                      target->backing_count, sizeof *target->backings, backing_compare);
    if (asked)
        move_to(asked->backing, qualifiers);
}
