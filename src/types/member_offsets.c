#include "types/member_offsets.h"

bool layout_assign_offset(const TypeTable *types, Member *member, Packing packing, uint64_t *end)
{
    Layout *layout = &member->qualifiers.layout;
    uint64_t offset = layout_place_member(types, member, packing, false, end);
    if (layout_has(layout, LAYOUT_ALIGN)) {
        uint64_t padding = layout_round_up(offset, layout->values[LAYOUT_ALIGN]) - offset;
        offset += padding;
        *end += padding;
    }
    layout_set(layout, LAYOUT_OFFSET, (uint32_t)offset);
    /* A stride is at most the size, so only a huge member needs a second look. */
    return offset <= UINT32_MAX && (*end - offset <= INT32_MAX ||
                                    layout_in_memory(types, member->type, packing,
                                                     layout_member_is_row_major(member, false))
                                            .stride <= UINT32_MAX);
}
