/* The offsets, sizes and strides of blocks and their members. */
#include "reflect/describer.h"

/* Of a struct, or of an array's first one. */
static void describe_members(Describer *describer, glspv_variable *variable, Part whole)
{
    const StructType *info = struct_within(describer->types, whole.type);
    VariableList members = {0};
    uint64_t end = 0;
    whole.offset = 0;
    for (uint32_t i = 0; i < members_to_describe(describer, whole.type); i++) {
        const Member *member = &info->members[i];
        Part part = part_next_member(describer->types, whole, member, &end);
        Draft draft = describe_declaration(describer, member->name, part.type, &member->qualifiers);
        describe_in_memory(describer, draft, part);
        draft.variable->offset = part.offset;
        VECTOR_PUSH(describer->arena, &members, draft.variable);
    }
    variable->members = finished_list(members);
}

void describe_in_memory(Describer *describer, Draft draft, Part part)
{
    const TypeTable *types = describer->types;
    glspv_variable *variable = draft.variable;
    bool is_empty = type_is_array(part.type) && declared_length(types, part.type) == 0;
    variable->size = is_empty ? 0 : part_layout(types, part).size;
    for (size_t i = 0; i < variable->dimension_count; i++, part = part_element(types, part, 0))
        draft.dimensions[i].stride = part_layout(types, part).stride;
    if (type_is_matrix(part.type)) {
        variable->matrix_stride = (uint32_t)part_layout(types, part).stride;
        variable->is_row_major = part.row_major;
    }
    describe_members(describer, variable, part);
}

uint64_t describe_block(Describer *describer, glspv_variable *variable, Part block)
{
    describe_members(describer, variable, block);
    uint64_t start = 0;
    variable->size = 0;
    for (size_t i = 0; i < variable->members.count; i++) {
        const glspv_variable *member = variable->members.items[i];
        if (i == 0 || member->offset < start)
            start = member->offset;
        if (member->offset + member->size > variable->size)
            variable->size = member->offset + member->size;
    }
    return start;
}

/* Describing one may add others. */
glspv_variable_list describe_referents(Describer *describer)
{
    VariableList list = {0};
    for (uint32_t i = 0; i < describer->referents.count; i++) {
        Referent referent = describer->referents.items[i];
        const StructType *info = type_struct_info(describer->types, referent.block);
        describe_block(describer, referent.description,
                       part_declared(referent.block, &info->qualifiers));
        if (!type_is_buffer_type(describer->types, referent.block))
            referent.description->alignment = reference_alignment(info);
        VECTOR_PUSH(describer->arena, &list, referent.description);
    }
    return finished_list(list);
}
