/* Gives the members of a block their final offsets. */
#ifndef GLSPV_TYPES_MEMBER_OFFSETS_H
#define GLSPV_TYPES_MEMBER_OFFSETS_H

#include "types/member_layout.h"

/* Places the member as `layout_place_member` does, applies its `align`, and records the offset in
 * its layout. Returns false if that, or its stride, is beyond SPIR-V's 32 bits. */
bool layout_assign_offset(const TypeTable *types, Member *member, Packing packing, uint64_t *end);

typedef struct MemberExtent {
    uint64_t offset, end; /* a run-time array ends at UINT64_MAX */
    const Member *member;
} MemberExtent;

/* Of a block's members, which have their offsets, from the lowest to the highest. */
const MemberExtent *layout_sort_members(const TypeTable *types, const Member *members,
                                        uint32_t count, Packing packing);

#endif
