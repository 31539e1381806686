/* Steps from a part of a block to its members and elements, with their offsets and strides. */
#include "reflect/placement.h"

#include "types/member_layout.h"

Part part_declared(TypeId type, const Qualifiers *qualifiers)
{
    const Layout *layout = &qualifiers->layout;
    return (Part){.type = type,
                  .packing = (Packing)layout->packing,
                  .row_major = layout->matrix_order == MATRIX_ROW_MAJOR};
}

Part part_element(const TypeTable *types, Part array, uint32_t index)
{
    Part element = array;
    element.type = type_element(types, array.type);
    /* Each of an array of blocks is a buffer of its own. */
    if (index > 0 && !type_is_block(types, array.type))
        element.offset += index * part_layout(types, array).stride;
    return element;
}

Part part_next_member(const TypeTable *types, Part whole, const Member *member, uint64_t *end)
{
    Part part = {.type = member->type,
                 .packing = whole.packing,
                 .row_major = layout_member_is_row_major(member, whole.row_major)};
    part.offset =
        whole.offset + layout_place_member(types, member, whole.packing, whole.row_major, end);
    return part;
}

uint32_t declared_length(const TypeTable *types, TypeId array)
{
    ArraySize size = type_array_info(types, array)->size;
    return size.sizing == SIZE_RUNTIME ? 0 : size.length;
}

uint64_t total_length(const TypeTable *types, TypeId type)
{
    uint64_t length = 1;
    for (; type_is_array(type); type = type_element(types, type))
        length *= declared_length(types, type);
    return length;
}

const StructType *struct_within(const TypeTable *types, TypeId type)
{
    TypeId element = type_without_arrays(types, type);
    return type_is_struct(element) ? type_struct_info(types, element) : NULL;
}
