/* Gives a block's members the locations and offsets that they do not name. */
#include "sema/layout/layout.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/quirks/quirks.h"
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
            REPORT(sema, members.items[i].location, DIAG_exceeds_limit, "the location",
                   "on locations", LOCATION_BOUND - 1);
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

static void check_explicit_offset(Sema *sema, const Qualifiers *block, Member *member, uint64_t end)
{
    uint32_t offset = member->qualifiers.layout.values[LAYOUT_OFFSET];
    MemoryLayout own = layout_in_memory(sema->types, member->type, (Packing)block->layout.packing,
                                        layout_member_is_row_major(member, false));
    uint32_t alignment = least_alignment(block, member->type, own.alignment);
    if (quirk_rounds_offsets(block)) {
        uint32_t aligned = (uint32_t)layout_round_up(offset, alignment);
        if (aligned != offset)
            REPORT(sema, member->location, DIAG_offset_rounded, offset, alignment, aligned);
        layout_set(&member->qualifiers.layout, LAYOUT_OFFSET, aligned);
    } else if (offset % alignment) {
        REPORT(sema, member->location, DIAG_misaligned_offset, offset, alignment);
    } else if (offset < end && !dialect_makes_spirv(sema->dialect)) {
        REPORT(sema, member->location, DIAG_offset_decreases, offset);
    }
}

/* SPIR-V lets members lie in any order, but not within each other. */
static void check_overlaps(Sema *sema, Packing packing, Members members)
{
    const MemberExtent *extents =
        layout_sort_members(sema->types, members.items, members.count, packing);
    for (uint32_t i = 1; i < members.count; i++) {
        const Member *lower = extents[i - 1].member, *member = extents[i].member;
        if (extents[i - 1].end == UINT64_MAX)
            REPORT(sema, lower->location, DIAG_runtime_array_below_member, lower->name->text,
                   member->name->text, (unsigned)extents[i].offset);
        else if (extents[i].offset < extents[i - 1].end)
            REPORT(sema, member->location, DIAG_offset_overlaps, member->name->text,
                   (unsigned)extents[i].offset, lower->name->text);
    }
}

void assign_member_offsets(Sema *sema, const Qualifiers *block, Members members)
{
    const uint32_t placements = LAYOUT_BIT(OFFSET) | LAYOUT_BIT(ALIGN);
    Packing packing = (Packing)block->layout.packing;
    uint64_t end = 0;
    bool goes_back = false;
    for (uint32_t i = 0; i < members.count; i++) {
        Member *member = &members.items[i];
        Layout *layout = &member->qualifiers.layout;
        if (packing < PACKING_STD140) {
            forbid_layout_values(sema, member->location, layout, placements,
                                 "a member of a block that is not std140, std430 or scalar");
            continue;
        }
        if (!qualifiers_have(block, QUALIFIER_NAMED_PACKING))
            ignore_layout_value(sema, member->location, layout, LAYOUT_ALIGN,
                                "a block that does not name std140, std430 or scalar");
        if (layout_has(layout, LAYOUT_OFFSET)) {
            check_explicit_offset(sema, block, member, end);
            goes_back |= layout->values[LAYOUT_OFFSET] < end;
        }
        if (!layout_assign_offset(sema->types, member, packing, &end)) {
            REPORT(sema, member->location, DIAG_block_size_limit, member->name->text);
            return;
        }
    }
    if (goes_back && dialect_makes_spirv(sema->dialect))
        check_overlaps(sema, packing, members);
}
