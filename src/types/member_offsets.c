#include "types/member_offsets.h"

#include <stdlib.h>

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

static int compare_extents(const void *one, const void *other)
{
    const MemberExtent *a = one, *b = other;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->member > b->member) - (a->member < b->member);
}

const MemberExtent *layout_sort_members(const TypeTable *types, const Member *members,
                                        uint32_t count, Packing packing)
{
    MemberExtent *extents = ARENA_ARRAY(types->arena, MemberExtent, count);
    for (uint32_t i = 0; i < count; i++) {
        TypeId type = members[i].type;
        extents[i].member = &members[i];
        extents[i].offset =
            layout_place_member(types, &members[i], packing, false, &extents[i].end);
        if (type_is_array(type) && type_array_info(types, type)->size.sizing == SIZE_RUNTIME)
            extents[i].end = UINT64_MAX;
    }
    qsort(extents, count, sizeof *extents, compare_extents);
    return extents;
}
