/* Where a member goes among its neighbours, which the table's `packs_like_hlsl` can change. */
#ifndef GLSPV_TYPES_MEMBER_LAYOUT_H
#define GLSPV_TYPES_MEMBER_LAYOUT_H

#include "types/layout.h"

/* `own` is the layout of the member's type, and `row_major` what the member inherits. The result's
 * alignment takes `end`, that of the member before, to the offset; its size leads to the new end.
 */
MemoryLayout layout_as_member(const TypeTable *types, const Member *member, MemoryLayout own,
                              Packing packing, bool row_major, uint64_t end);

/* The member's own offset or else the first that fits from `*end` on, which moves past it. */
uint64_t layout_place_member(const TypeTable *types, const Member *member, Packing packing,
                             bool row_major, uint64_t *end);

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

/* Where the furthest of a block's members ends. No padding follows it. */
uint64_t layout_block_end(const TypeTable *types, const StructType *block);

#endif
