/* Where the members of blocks, and of the structs in them, lie in memory. */
#include "query/analysis/state.h"
#include "types/member_layout.h"

#include <stdlib.h>

typedef struct Placement {
    uint64_t offset, size, alignment, padding;
} Placement;

typedef struct TypeLayouts {
    uint16_t used; /* a bit for each packing and matrix order that a block holds the type in */
    bool is_settled;
    const Placement *placements; /* of its members, then of the whole; NULL unless all agree */
} TypeLayouts;

enum { LAYOUT_COUNT = 2 * (PACKING_SCALAR + 1) };

static void note_layout(const TypeTable *types, TypeLayouts *layouts, TypeId type, Packing packing,
                        bool row_major)
{
    type = type_without_arrays(types, type);
    uint16_t bit = (uint16_t)(1U << (2 * packing + row_major));
    if (!type_is_struct(type) || (layouts[type_index(type)].used & bit))
        return;
    layouts[type_index(type)].used |= bit;
    const StructType *info = type_struct_info(types, type);
    for (uint32_t i = 0; i < info->member_count; i++)
        note_layout(types, layouts, info->members[i].type, packing,
                    layout_member_is_row_major(&info->members[i], row_major));
}

/* Sema has given its members offsets, and none has a type that is wrong. */
static bool is_laid_out(const StructType *block)
{
    return block->is_block && block->member_count &&
           block->qualifiers.layout.packing >= PACKING_STD140 &&
           !(block->contents & (CONTAINS_ERROR | CONTAINS_BUFFER_TYPE)) &&
           !(qualifiers_have(&block->qualifiers, QUALIFIERS_HEAP_BLOCK) &&
             (block->contents & CONTAINS_OPAQUE)) &&
           layout_has(&block->members[block->member_count - 1].qualifiers.layout, LAYOUT_OFFSET);
}

static TypeLayouts *find_layouts(const Analysis *analysis)
{
    const TypeTable *types = analysis->types;
    TypeLayouts *layouts = ARENA_ARRAY(analysis->arena, TypeLayouts, types->entries.count);
    for (uint32_t i = 0; i < analysis->symbols.count; i++) {
        Meaning meaning = ((const Entity *)analysis->symbols.items[i])->meaning;
        const StructType *block =
            meaning.kind == MEANS_MEMBER ? type_struct_info(types, meaning.type) : NULL;
        if (block && is_laid_out(block))
            note_layout(types, layouts, meaning.type, (Packing)block->qualifiers.layout.packing,
                        false);
    }
    return layouts;
}

static Placement place_member(const TypeTable *types, const Member *member, Packing packing,
                              bool row_major, uint64_t *end)
{
    MemoryLayout own = layout_in_memory(types, member->type, packing,
                                        layout_member_is_row_major(member, row_major));
    Placement placement = {
        .alignment = layout_as_member(types, member, own, packing, row_major, *end).alignment};
    const Layout *layout = &member->qualifiers.layout;
    if (layout_has(layout, LAYOUT_ALIGN) && layout->values[LAYOUT_ALIGN] > placement.alignment)
        placement.alignment = layout->values[LAYOUT_ALIGN];
    placement.offset = layout_place_member(types, member, packing, row_major, end);
    bool is_sized_at_run_time = type_is_array(member->type) &&
                                type_array_info(types, member->type)->size.sizing == SIZE_RUNTIME;
    placement.size = is_sized_at_run_time ? 0 : *end - placement.offset;
    return placement;
}

static int compare_offsets(const void *one, const void *other)
{
    const Placement *a = *(Placement *const *)one, *b = *(Placement *const *)other;
    return a->offset != b->offset ? (a->offset > b->offset) - (a->offset < b->offset)
                                  : (a > b) - (a < b);
}

/* Members with explicit offsets may lie in any order. */
static void find_paddings(Arena *arena, Placement *placements, uint32_t count)
{
    Placement **sorted = ARENA_ARRAY(arena, Placement *, count);
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = &placements[i];
    qsort((void *)sorted, count, sizeof *sorted, compare_offsets);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t end = sorted[i]->offset + sorted[i]->size;
        uint64_t next = i + 1 < count ? sorted[i + 1]->offset : placements[count].size;
        sorted[i]->padding = next > end ? next - end : 0;
    }
}

static const Placement *place_members(const Analysis *analysis, TypeId type, Packing packing,
                                      bool row_major)
{
    const StructType *info = type_struct_info(analysis->types, type);
    Placement *placements = ARENA_ARRAY(analysis->arena, Placement, info->member_count + 1);
    Placement *whole = &placements[info->member_count];
    MemoryLayout layout = layout_in_memory(analysis->types, type, packing, row_major);
    *whole =
        (Placement){GLSPV_ABSENT, info->is_block ? 0 : layout.size, layout.alignment, GLSPV_ABSENT};
    uint64_t end = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        placements[i] = place_member(analysis->types, &info->members[i], packing, row_major, &end);
        if (placements[i].offset + placements[i].size > whole->size)
            whole->size = placements[i].offset + placements[i].size;
    }
    find_paddings(analysis->arena, placements, info->member_count);
    return placements;
}

static const Placement *agreed_placements(const Analysis *analysis, TypeId type, unsigned used)
{
    size_t size = (type_struct_info(analysis->types, type)->member_count + 1) * sizeof(Placement);
    const Placement *agreed = NULL;
    for (unsigned i = 0; i < LAYOUT_COUNT; i++) {
        if (!((used >> i) & 1U))
            continue;
        const Placement *placements = place_members(analysis, type, (Packing)(i / 2), i % 2);
        if (agreed && memcmp(agreed, placements, size) != 0)
            return NULL;
        agreed = placements;
    }
    return agreed;
}

/* An editor asks about each member in turn, so they are placed once for all. */
void describe_placement(Analysis *analysis, const Entity *entity, glspv_description *description)
{
    description->offset = description->size = GLSPV_ABSENT;
    description->alignment = description->padding = GLSPV_ABSENT;
    if (entity->meaning.kind != MEANS_MEMBER && entity->meaning.kind != MEANS_TYPE)
        return;
    if (!analysis->layouts)
        analysis->layouts = find_layouts(analysis);
    TypeId type = entity->meaning.type;
    TypeLayouts *layouts = &analysis->layouts[type_index(type)];
    if (!layouts->is_settled)
        layouts->placements = agreed_placements(analysis, type, layouts->used);
    layouts->is_settled = true;
    if (!layouts->placements)
        return;
    const StructType *info = type_struct_info(analysis->types, type);
    const Member *member = member_of(analysis, entity);
    Placement own =
        layouts->placements[member ? (size_t)(member - info->members) : info->member_count];
    description->offset = own.offset;
    description->size = own.size;
    description->alignment = own.alignment;
    description->padding = own.padding;
}
