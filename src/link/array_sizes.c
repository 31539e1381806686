/* Gives arrays that were declared without a size their final one. */
#include "interface/globals.h"
#include "link/internal.h"
#include "types/member_layout.h"

static ArrayType *implicit_array(const TypeTable *types, TypeId type)
{
    ArrayType *array = type_is_array(type) ? type_array_info(types, type) : NULL;
    return array && array->size.sizing == SIZE_IMPLICIT ? array : NULL;
}

static void size_per_vertex_array(Compilation *compilation, const Variable *variable,
                                  uint32_t vertices, bool layout_is_elsewhere)
{
    ArraySize *size = &type_array_info(compilation->types, variable->type)->size;
    /* In a unit without the layout, the indices used amount to a declared size. */
    bool can_grow = size->sizing == SIZE_IMPLICIT && (size->length == 0 || !layout_is_elsewhere);
    if (can_grow ? size->length > vertices : size->length != vertices) {
        diag_report(compilation->diagnostics, variable->location, DIAG_per_vertex_size_mismatch,
                    variable->name->text, size->length, vertices);
    }
    if (size->sizing == SIZE_IMPLICIT)
        *size = (ArraySize){.sizing = SIZE_LITERAL, .length = vertices};
}

void size_per_vertex_arrays(Compilation *compilation, const Unit *unit, const Modes *stage)
{
    if (!dialect_in(&unit->dialect, IN_GEOMETRY | IN_TESS_CONTROL))
        return;
    bool is_geometry = unit->dialect.stage == STAGE_GEOMETRY;
    Mode mode = is_geometry ? MODE_INPUT_PRIMITIVE : MODE_VERTICES;
    uint32_t value = modes_value_or(stage, mode, 0);
    uint32_t vertices = is_geometry ? primitive_vertex_count(value) : value;
    bool layout_is_elsewhere = !modes_have(&unit->modes, mode);
    for (uint32_t i = 0; vertices && i < unit->globals.count + unit->builtins.count; i++) {
        const Variable *variable = i < unit->globals.count
                                       ? unit->globals.items[i]
                                       : unit->builtins.items[i - unit->globals.count];
        if (variable->qualifiers.storage == (is_geometry ? STORAGE_IN : STORAGE_OUT) &&
            global_io_type(compilation->types, variable, unit->dialect.stage) != variable->type &&
            (layout_is_elsewhere || implicit_array(compilation->types, variable->type)))
            size_per_vertex_array(compilation, variable, vertices,
                                  layout_is_elsewhere && is_geometry);
    }
}

static void settle(ArrayType *array)
{
    if (array->indexed_dynamically)
        array->size.sizing = SIZE_RUNTIME;
    else
        array->size = (ArraySize){SIZE_LITERAL, array->size.length ? array->size.length : 1, NULL,
                                  NO_LOCATION};
}

static MemoryLayout member_layout(const TypeTable *types, const Member *member, const Layout *block)
{
    bool row_major = layout_member_is_row_major(member, block->matrix_order == MATRIX_ROW_MAJOR);
    MemoryLayout layout = layout_in_memory(types, member->type, (Packing)block->packing, row_major);
    const Layout *own = &member->qualifiers.layout;
    if (layout_has(own, LAYOUT_ALIGN) && own->values[LAYOUT_ALIGN] > layout.alignment)
        layout.alignment = own->values[LAYOUT_ALIGN];
    return layout;
}

/* Sema laid the block out with one element in each implicit array. A member that directly followed
 * its predecessor then still does; any other was placed by the shader, and stays. */
static void move_members(Compilation *compilation, StructType *block, const Layout *block_layout)
{
    const TypeTable *types = compilation->types;
    const Member *grown = NULL;
    uint64_t old_end = 0, new_end = 0, old_previous = 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        Member *member = &block->members[i];
        if (!layout_has(&member->qualifiers.layout, LAYOUT_OFFSET))
            return;
        uint32_t *offset = &member->qualifiers.layout.values[LAYOUT_OFFSET];
        MemoryLayout layout = member_layout(types, member, block_layout);
        uint64_t old = *offset, following = layout_round_up(new_end, layout.alignment);
        if (old == layout_round_up(old_end, layout.alignment) && following <= UINT32_MAX) {
            *offset = (uint32_t)following;
        } else if (grown && old > old_previous && old < new_end) {
            diag_report(compilation->diagnostics, member->location,
                        DIAG_implicit_size_overlaps_member, grown->name->text,
                        type_length(types, grown->type), member->name->text);
        }
        old_previous = old;
        old_end = old + layout.size;
        new_end = *offset + layout.size;
        if (implicit_array(types, member->type) && type_length(types, member->type) > 1) {
            old_end -= layout.stride * (type_length(types, member->type) - 1);
            grown = member;
        }
    }
}

/* An array that has grown may reach a member that was declared before it, but lies higher. */
static void check_final_offsets(Compilation *compilation, const StructType *block, Packing packing)
{
    if (compilation->diagnostics->error_count > 0 || packing < PACKING_STD140 ||
        !layout_has(&block->members[0].qualifiers.layout, LAYOUT_OFFSET))
        return;
    const MemberExtent *extents =
        layout_sort_members(compilation->types, block->members, block->member_count, packing);
    for (uint32_t i = 1; i < block->member_count; i++) {
        const Member *lower = extents[i - 1].member, *member = extents[i].member;
        if (extents[i].offset < extents[i - 1].end)
            diag_report(compilation->diagnostics, lower->location,
                        extents[i - 1].end == UINT64_MAX ? DIAG_runtime_array_below_member
                                                         : DIAG_grown_member_overlaps,
                        lower->name->text, member->name->text, (unsigned)extents[i].offset);
    }
}

static void settle_variable(Compilation *compilation, const Unit *unit, const Variable *variable)
{
    if (type_kind(variable->type) < KIND_ARRAY)
        return;
    ArrayType *array = implicit_array(compilation->types, variable->type);
    if (array)
        settle(array);
    StructType *block = global_block(compilation, variable);
    if (!block || !(block->contents & CONTAINS_UNSIZED_ARRAY))
        return;
    move_members(compilation, block, &variable->qualifiers.layout);
    bool had_implicit_size = false;
    for (uint32_t i = 0; i < block->member_count; i++) {
        const Member *member = &block->members[i];
        if (!(array = implicit_array(compilation->types, member->type)))
            continue;
        const char *fault = i + 1 < block->member_count
                                ? "only a block's last member can get it at run time"
                            : qualifiers_have(&variable->qualifiers, QUALIFIER_PUSH_CONSTANT)
                                ? "push constants cannot get it at run time"
                                : NULL;
        if (fault && array->indexed_dynamically)
            diag_report(compilation->diagnostics, member->location, DIAG_unsized_member_indexed,
                        member->name->text, fault);
        settle(array);
        had_implicit_size = true;
    }
    if (had_implicit_size && dialect_makes_spirv(&unit->dialect))
        check_final_offsets(compilation, block, (Packing)variable->qualifiers.layout.packing);
}

void settle_array_sizes(Compilation *compilation, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++)
        settle_variable(compilation, unit, unit->globals.items[i]);
    for (uint32_t i = 0; i < unit->builtins.count; i++)
        settle_variable(compilation, unit, unit->builtins.items[i]);
}
