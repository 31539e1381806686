#include "types/backing.h"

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
    if (qualifiers->storage != STORAGE_UNIFORM && qualifiers->storage != STORAGE_BUFFER)
        return;
    for (size_t i = target->backing_count; i > 0; i--) {
        if (name_is(block, target->backings[i - 1].block)) {
            move_to(target->backings[i - 1].backing, qualifiers);
            return;
        }
    }
}
