/* What lies in a descriptor heap. Data is packed as in a scalar block, but only the driver knows a
 * descriptor's size unless the shader gives it. Whatever depends on one is then absent. */
#include "reflect/describer.h"

/* A descriptor is aligned to its size. */
typedef struct Footprint {
    uint64_t size, alignment;
} Footprint;

static Footprint describe_part(Describer *describer, Draft draft, Part part, const Layout *layout);

static bool are_known(uint64_t one, uint64_t other)
{
    return one != GLSPV_ABSENT && other != GLSPV_ABSENT;
}

static uint64_t aligned(uint64_t offset, uint64_t alignment)
{
    return are_known(offset, alignment) && alignment ? layout_round_up(offset, alignment)
                                                     : GLSPV_ABSENT;
}

/* A heap block or struct that holds descriptors. */
static Footprint describe_record(Describer *describer, glspv_variable *variable, Part record)
{
    const StructType *info = struct_within(describer->types, record.type);
    VariableList members = {0};
    uint64_t end = 0, alignment = 1;
    for (uint32_t i = 0; i < members_to_describe(describer, record.type); i++) {
        const Member *member = &info->members[i];
        const Layout *layout = &member->qualifiers.layout;
        Part part = {.type = member->type,
                     .packing = PACKING_SCALAR,
                     .row_major = layout_member_is_row_major(member, record.row_major)};
        Draft draft = describe_declaration(describer, member->name, part.type, &member->qualifiers);
        Footprint own = describe_part(describer, draft, part, layout);
        uint64_t offset = i == 0 || layout_has(layout, LAYOUT_OFFSET)
                              ? layout->values[LAYOUT_OFFSET]
                              : aligned(end, own.alignment);
        draft.variable->offset = offset;
        end = are_known(offset, own.size) ? offset + own.size : GLSPV_ABSENT;
        if (own.alignment > alignment) /* GLSPV_ABSENT is the largest */
            alignment = own.alignment;
        VECTOR_PUSH(describer->arena, &members, draft.variable);
    }
    variable->members = finished_list(members);
    return (Footprint){aligned(end, alignment), alignment};
}

static Footprint descriptor_footprint(const Layout *layout)
{
    bool has_stride = layout_has(layout, LAYOUT_DESCRIPTOR_STRIDE);
    uint64_t size = layout_value_or_absent(layout, has_stride ? LAYOUT_DESCRIPTOR_STRIDE
                                                              : LAYOUT_DESCRIPTOR_SIZE);
    return (Footprint){size, size};
}

static Footprint describe_part(Describer *describer, Draft draft, Part part, const Layout *layout)
{
    glspv_variable *variable = draft.variable;
    bool is_descriptor = variable->descriptor_type != GLSPV_DESCRIPTOR_NONE;
    if (!is_descriptor && !(type_contents(describer->types, part.type) & CONTAINS_OPAQUE)) {
        describe_in_memory(describer, draft, part);
        return (Footprint){variable->size, part_layout(describer->types, part).alignment};
    }
    bool is_record = !is_descriptor && struct_within(describer->types, part.type);
    Footprint whole =
        is_record ? describe_record(describer, variable, part) : descriptor_footprint(layout);
    for (size_t i = variable->dimension_count; i-- > 0 && whole.size != GLSPV_ABSENT;) {
        draft.dimensions[i].stride = whole.size;
        whole.size *= draft.dimensions[i].length;
    }
    variable->size = whole.size;
    return whole;
}

static uint64_t offset_in_heap(const Variable *variable)
{
    const Expr *offset = variable->heap_offset;
    if (!offset)
        return 0;
    return expr_is_folded(offset) ? offset->constant.values[0].u : GLSPV_ABSENT;
}

void describe_in_heap(Describer *describer, Draft draft, const Variable *variable)
{
    Part part = part_of_variable(variable);
    bool is_block = type_is_block(describer->types, variable->type);
    bool is_descriptor = draft.variable->descriptor_type != GLSPV_DESCRIPTOR_NONE;
    bool holds_descriptors = type_contents(describer->types, variable->type) & CONTAINS_OPAQUE;
    if (is_descriptor || holds_descriptors)
        describe_part(describer, draft, part, &variable->qualifiers.layout);
    if (is_block && !holds_descriptors)
        describe_block(describer, draft.variable, part);
    draft.variable->offset = offset_in_heap(variable);
}
