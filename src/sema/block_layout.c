/* Gives a block's members the locations and offsets that they do not name. */
#include "sema/internal.h"
#include "types/layout.h"
#include "types/member_layout.h"

void assign_member_locations(Sema *sema, Location location, Qualifiers *block, Members members)
{
    enum { LOCATION_BOUND = 4095 };
    uint32_t located = 0;
    for (uint32_t i = 0; i < members.count; i++)
        located += layout_has(&members.items[i].qualifiers.layout, LAYOUT_LOCATION);
    forbid_layout_values(sema, location, &block->layout, LAYOUT_BIT(COMPONENT) | LAYOUT_BIT(INDEX),
                         "a block");
    layout_clear(&block->layout, LAYOUT_COMPONENT);
    if (located == 0)
        return;
    if (located < members.count && !layout_has(&block->layout, LAYOUT_LOCATION)) {
        REPORT(sema, location, DIAG_partly_located_block);
        return;
    }
    uint64_t next = block->layout.values[LAYOUT_LOCATION];
    layout_clear(&block->layout, LAYOUT_LOCATION);
    for (uint32_t i = 0; i < members.count; i++) {
        Layout *layout = &members.items[i].qualifiers.layout;
        if (!layout_has(layout, LAYOUT_LOCATION) && next >= LOCATION_BOUND)
            REPORT(sema, members.items[i].location, DIAG_exceeds_limit, "the location", "the limit",
                   LOCATION_BOUND - 1);
        if (!layout_has(layout, LAYOUT_LOCATION))
            layout_set(layout, LAYOUT_LOCATION, (uint32_t)next);
        next = (uint64_t)layout->values[LAYOUT_LOCATION] +
               layout_location_count(
                   sema->types, layout_type_of_one_view(sema->types, &members.items[i]), false);
    }
}

void assign_feedback_offsets(Sema *sema, Qualifiers *block, Members members)
{
    if (!layout_has(&block->layout, LAYOUT_XFB_OFFSET))
        return;
    uint64_t next = block->layout.values[LAYOUT_XFB_OFFSET];
    for (uint32_t i = 0; i < members.count; i++) {
        Layout *layout = &members.items[i].qualifiers.layout;
        MemoryLayout member = layout_in_feedback(sema->types, members.items[i].type);
        if (!layout_has(layout, LAYOUT_XFB_OFFSET))
            layout_set(layout, LAYOUT_XFB_OFFSET,
                       (uint32_t)layout_round_up(next, member.alignment));
        next = layout->values[LAYOUT_XFB_OFFSET] + member.size;
    }
    layout_clear(&block->layout, LAYOUT_XFB_OFFSET);
}

/* Of push constants, a vector need only be aligned as its components are. */
static uint32_t least_alignment(const Qualifiers *block, TypeId type, uint32_t usual)
{
    return type_is_vector(type) && qualifiers_have(block, QUALIFIER_PUSH_CONSTANT)
               ? (scalar_bits(type_scalar(type)) + 7) / 8
               : usual;
}

/* SPIR-V lets members lie in any order; plain GLSL makes offsets grow. */
static uint64_t explicit_offset(Sema *sema, const Member *member, uint32_t alignment, uint64_t next)
{
    uint32_t offset = member->qualifiers.layout.values[LAYOUT_OFFSET];
    if (offset % alignment)
        REPORT(sema, member->location, DIAG_misaligned_offset, offset, alignment);
    if (offset < next && !dialect_makes_spirv(sema->dialect))
        REPORT(sema, member->location, DIAG_offset_overlaps, offset);
    return offset;
}

void assign_member_offsets(Sema *sema, const Qualifiers *block, Members members)
{
    const uint32_t placements = LAYOUT_BIT(OFFSET) | LAYOUT_BIT(ALIGN);
    Packing packing = (Packing)block->layout.packing;
    uint64_t next = 0;
    for (uint32_t i = 0; i < members.count; i++) {
        Member *member = &members.items[i];
        Layout *layout = &member->qualifiers.layout;
        if (packing < PACKING_STD140) {
            forbid_layout_values(sema, member->location, layout, placements,
                                 "a member of a block that is not std140, std430 or scalar");
            continue;
        }
        MemoryLayout own = layout_in_memory(sema->types, member->type, packing,
                                            layout_member_is_row_major(member, false));
        MemoryLayout placed = layout_as_member(sema->types, member, own, packing, false, next);
        uint64_t offset =
            layout_has(layout, LAYOUT_OFFSET)
                ? explicit_offset(sema, member, least_alignment(block, member->type, own.alignment),
                                  next)
                : layout_round_up(next, placed.alignment);
        if (layout_has(layout, LAYOUT_ALIGN))
            offset = layout_round_up(offset, layout->values[LAYOUT_ALIGN]);
        if (offset > UINT32_MAX || own.stride > UINT32_MAX) {
            REPORT(sema, member->location, DIAG_block_size_limit, member->name->text);
            return;
        }
        layout_set(layout, LAYOUT_OFFSET, (uint32_t)offset);
        next = offset + placed.size;
    }
}
