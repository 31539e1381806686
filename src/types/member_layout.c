/* Places a block's members one after another, and sorts them by where they lie. */
#include "types/member_layout.h"

#include <stdlib.h>

enum { REGISTER_SIZE = 16 };

static bool straddles_registers(uint64_t offset, uint64_t size)
{
    return offset % REGISTER_SIZE != 0 && offset % REGISTER_SIZE + size > REGISTER_SIZE;
}

/* HLSL fills registers of four components: a vector may start at any component from which it stays
 * in one register, and what follows an array or matrix may use the rest of its last one. */
MemoryLayout layout_as_member(const TypeTable *types, const Member *member, MemoryLayout own,
                              Packing packing, bool row_major, uint64_t end)
{
    if (!types->packs_like_hlsl || packing == PACKING_SCALAR)
        return own;
    TypeId element = type_without_arrays(types, member->type);
    if (!type_is_numeric(element))
        return own;
    uint32_t component = (scalar_bits(type_scalar(element)) + 7) / 8;
    if (type_is_vector(member->type)) {
        if (component <= sizeof(uint32_t))
            own.alignment = component;
        if (own.alignment < REGISTER_SIZE &&
            straddles_registers(layout_round_up(end, own.alignment), own.size))
            own.alignment = REGISTER_SIZE;
    } else if (packing == PACKING_STD140 && !type_is_scalar(member->type)) {
        bool is_by_rows = type_is_matrix(element) && layout_member_is_row_major(member, row_major);
        uint64_t used =
            (uint64_t)component * (is_by_rows ? type_columns(element) : type_rows(element));
        /* As in glslang, narrow components give back only the rest of their four. */
        own.size -= layout_round_up(used, component < 4 ? 4 * component : REGISTER_SIZE) - used;
    }
    return own;
}

uint64_t layout_place_member(const TypeTable *types, const Member *member, Packing packing,
                             bool row_major, uint64_t *end)
{
    const Layout *declared = &member->qualifiers.layout;
    MemoryLayout own = layout_in_memory(types, member->type, packing,
                                        layout_member_is_row_major(member, row_major));
    MemoryLayout placed = layout_as_member(types, member, own, packing, row_major, *end);
    uint64_t offset = layout_has(declared, LAYOUT_OFFSET) ? declared->values[LAYOUT_OFFSET]
                                                          : layout_round_up(*end, placed.alignment);
    *end = offset + placed.size;
    return offset;
}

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

uint64_t layout_block_end(const TypeTable *types, const StructType *block)
{
    const Layout *layout = &block->qualifiers.layout;
    uint64_t end = 0, furthest = 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        layout_place_member(types, &block->members[i], (Packing)layout->packing,
                            layout->matrix_order == MATRIX_ROW_MAJOR, &end);
        furthest = end > furthest ? end : furthest;
    }
    return furthest;
}
