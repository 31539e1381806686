/* The types that a heap is read as. Data lies in it as in a scalar block, but only the driver knows
 * a descriptor's size, so whatever follows one is placed by specialization constants. */
#include "base/text.h"
#include "codegen/core/debug_hooks.h"
#include "codegen/memory/heaps.h"
#include "codegen/target/target.h"
#include "types/layout.h"

/* A type as it lies in a heap. */
typedef struct Part {
    TypeId type;
    Placement placement;
} Part;

static Id heap_type(Codegen *gen, Part part);
static Id size_of(Codegen *gen, Part part);

static Id operation(Codegen *gen, SpvOp opcode, Id left, Id right)
{
    Id type = numeric_type(gen, opcode == SpvOpUGreaterThan ? TYPE_BOOL : TYPE_UINT);
    return spirv_fresh_global(&gen->spirv, SpvOpSpecConstantOp, type, WORDS(opcode, left, right));
}

static Id larger(Codegen *gen, Id left, Id right)
{
    Id is_left = operation(gen, SpvOpUGreaterThan, left, right);
    return spirv_fresh_global(&gen->spirv, SpvOpSpecConstantOp, type_of(gen, left),
                              WORDS(SpvOpSelect, is_left, left, right));
}

static Id round_up(Codegen *gen, Id offset, Id alignment)
{
    Id excess = operation(gen, SpvOpUMod, offset, alignment);
    Id missing = operation(gen, SpvOpISub, alignment, excess);
    Id padding = operation(gen, SpvOpUMod, missing, alignment);
    return operation(gen, SpvOpIAdd, offset, padding);
}

static bool is_plain_data(const Codegen *gen, TypeId type)
{
    return !(type_contents(gen->types, type) & CONTAINS_OPAQUE) && !type_is_block(gen->types, type);
}

/* A struct or heap block that holds descriptors, rather than a buffer's descriptor. */
static bool is_record(const Codegen *gen, TypeId type)
{
    if (!type_is_struct(type))
        return false;
    const StructType *info = type_struct_info(gen->types, type);
    return !info->is_block || qualifiers_have(&info->qualifiers, QUALIFIERS_HEAP_BLOCK);
}

static Part with_type(Part part, TypeId type)
{
    return (Part){type, part.placement};
}

static Part member_of(const Codegen *gen, Part record, uint32_t index)
{
    const Member *member = &type_struct_info(gen->types, record.type)->members[index];
    return (Part){member->type, member_placement(gen, member, &record.placement)};
}

static MemoryLayout data_layout(const Codegen *gen, Part part)
{
    return layout_in_memory(gen->types, part.type, PACKING_SCALAR,
                            part.placement.matrix_order == MATRIX_ROW_MAJOR);
}

static Id descriptor_size(Codegen *gen, Part part)
{
    const Layout *layout = &part.placement.qualifiers->layout;
    if (layout_has(layout, LAYOUT_DESCRIPTOR_STRIDE))
        return uint_constant(gen, layout->values[LAYOUT_DESCRIPTOR_STRIDE]);
    if (layout_has(layout, LAYOUT_DESCRIPTOR_SIZE))
        return uint_constant(gen, layout->values[LAYOUT_DESCRIPTOR_SIZE]);
    Id descriptor = heap_type(gen, part);
    Id type = numeric_type(gen, TYPE_UINT);
    return spirv_global(&gen->spirv, SpvOpConstantSizeOfEXT, type, WORDS(descriptor));
}

static Id alignment_of(Codegen *gen, Part part)
{
    if (is_plain_data(gen, part.type))
        return uint_constant(gen, data_layout(gen, part).alignment);
    part.type = type_without_arrays(gen->types, part.type);
    if (!is_record(gen, part.type))
        return descriptor_size(gen, part);
    Id *alignment = &gen->heaps->structs[type_index(part.type)].alignment;
    uint32_t count = *alignment ? 0 : type_length(gen->types, part.type);
    for (uint32_t i = 0; i < count; i++) {
        Id own = alignment_of(gen, member_of(gen, part, i));
        *alignment = i == 0 ? own : larger(gen, *alignment, own);
    }
    return *alignment;
}

static Id end_of(Codegen *gen, Part part, Id offset)
{
    Id size = size_of(gen, part);
    return operation(gen, SpvOpIAdd, offset, size);
}

static Id size_of(Codegen *gen, Part part)
{
    if (is_plain_data(gen, part.type))
        return uint_constant(gen, (uint32_t)data_layout(gen, part).size);
    if (type_is_array(part.type)) {
        const ArrayType *array = type_array_info(gen->types, part.type);
        Id stride = size_of(gen, with_type(part, array->element));
        Id length = array_length_id(gen, &array->size);
        return operation(gen, SpvOpIMul, stride, length);
    }
    if (!is_record(gen, part.type))
        return descriptor_size(gen, part);
    HeapStruct *record = &gen->heaps->structs[type_index(part.type)];
    if (!record->size) {
        Part last = member_of(gen, part, type_length(gen->types, part.type) - 1);
        Id end = end_of(gen, last, record->last_offset);
        record->size = round_up(gen, end, alignment_of(gen, part));
    }
    return record->size;
}

static void decorate_offset(Codegen *gen, Id record, uint32_t member, Id offset)
{
    spirv_append(&gen->spirv, &gen->spirv.decorations, SpvOpMemberDecorateIdEXT,
                 WORDS(record, member), WORDS(SpvDecorationOffsetIdEXT, offset));
}

static Id make_array(Codegen *gen, const ArraySize *size, Id element, Id stride)
{
    Builder *spirv = &gen->spirv;
    Id length = size->sizing == SIZE_RUNTIME ? 0 : array_length_id(gen, size);
    Id id = length ? spirv_fresh_global(spirv, SpvOpTypeArray, 0, WORDS(element, length))
                   : spirv_fresh_global(spirv, SpvOpTypeRuntimeArray, 0, WORDS(element));
    forbid_before_spirv(gen, spirv->origin, SPIRV_1_2, "an array in a descriptor heap");
    spirv_append(spirv, &spirv->decorations, SpvOpDecorateId, WORDS(id),
                 WORDS(SpvDecorationArrayStrideIdEXT, stride));
    return id;
}

/* All strides come before the first array type. */
static Id array_type(Codegen *gen, Part part)
{
    VECTOR(const ArraySize *) sizes = {0};
    for (; type_is_array(part.type); part.type = type_element(gen->types, part.type))
        VECTOR_PUSH(gen->arena, &sizes, &type_array_info(gen->types, part.type)->size);
    Id id = heap_type(gen, part);
    Id *strides = ARENA_ARRAY(gen->arena, Id, sizes.count);
    strides[sizes.count - 1] = size_of(gen, part);
    for (uint32_t i = sizes.count - 1; i > 0; i--)
        strides[i - 1] =
            operation(gen, SpvOpIMul, strides[i], array_length_id(gen, sizes.items[i]));
    for (uint32_t i = sizes.count; i-- > 0;)
        id = make_array(gen, sizes.items[i], id, strides[i]);
    return id;
}

static Id *member_offsets(Codegen *gen, Part record, uint32_t count)
{
    Id *offsets = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++) {
        Part member = member_of(gen, record, i);
        const Layout *layout = &member.placement.qualifiers->layout;
        if (i == 0 || layout_has(layout, LAYOUT_OFFSET)) {
            offsets[i] = uint_constant(gen, layout->values[LAYOUT_OFFSET]);
        } else {
            Id end = end_of(gen, member_of(gen, record, i - 1), offsets[i - 1]);
            offsets[i] = round_up(gen, end, alignment_of(gen, member));
        }
    }
    return offsets;
}

static Id make_record(Codegen *gen, Part record)
{
    Builder *spirv = &gen->spirv;
    const StructType *info = type_struct_info(gen->types, record.type);
    uint32_t count = info->member_count;
    Id *members = ARENA_ARRAY(gen->arena, Id, count);
    Words forwarded = {0};
    for (uint32_t i = 0; i < count; i++)
        members[i] = is_plain_data(gen, info->members[i].type)
                         ? member_type(gen, info, i, &record.placement, &forwarded)
                         : heap_type(gen, member_of(gen, record, i));
    const Id *offsets = member_offsets(gen, record, count);
    gen->heaps->structs[type_index(record.type)].last_offset = offsets[count - 1];
    Id id = spirv_fresh_global(spirv, SpvOpTypeStruct, 0, (WordList){members, count});
    if (gen->debug)
        debug_struct_type(gen, id, info, &record.placement);
    spirv_source_name(spirv, id, info->name);
    for (uint32_t i = 0; i < count; i++) {
        Part member = member_of(gen, record, i);
        decorate_matrix(gen, id, (int32_t)i, &info->members[i], &member.placement);
        decorate_offset(gen, id, i, offsets[i]);
    }
    if (spirv_opcode_of(spirv, members[count - 1]) == SpvOpTypeRuntimeArray)
        spirv_decorate(spirv, id, WORDS(SpvDecorationBlock));
    complete_references(gen, info, &record.placement, forwarded);
    return id;
}

SpvStorageClass heap_buffer_storage(const Codegen *gen, TypeId block)
{
    return type_struct_info(gen->types, block)->qualifiers.storage == STORAGE_BUFFER
               ? SpvStorageClassStorageBuffer
               : SpvStorageClassUniform;
}

/* Of anything but plain data. */
static Id heap_type(Codegen *gen, Part part)
{
    if (type_is_array(part.type))
        return array_type(gen, part);
    if (is_record(gen, part.type)) {
        Id *id = &gen->heaps->structs[type_index(part.type)].type;
        if (!*id)
            *id = make_record(gen, part);
        return *id;
    }
    if (!type_is_struct(part.type))
        return placed_type(gen, part.type, &part.placement);
    SpvStorageClass storage = heap_buffer_storage(gen, part.type);
    if (storage == SpvStorageClassStorageBuffer)
        spirv_extension_before(&gen->spirv, "SPV_KHR_storage_buffer_storage_class", SPIRV_1_3);
    return spirv_global(&gen->spirv, SpvOpTypeBufferEXT, 0, WORDS(storage));
}

bool is_wrapped_in_heap(const Codegen *gen, const Variable *variable)
{
    return qualifiers_have(&variable->qualifiers, QUALIFIER_READONLY | QUALIFIER_WRITEONLY) &&
           type_is_image_of(type_without_arrays(gen->types, variable->type), IMAGE_STORAGE);
}

static Id wrapper_type(Codegen *gen, const Variable *variable, Id array)
{
    Builder *spirv = &gen->spirv;
    Id offset = uint_constant(gen, 0);
    Id id = spirv_fresh_global(spirv, SpvOpTypeStruct, 0, WORDS(array));
    Text name = {.arena = gen->arena};
    text_format(&name, "%s_heap", variable->name->text);
    spirv_name(spirv, id, text_string(&name));
    spirv_member_name(spirv, id, 0, variable->name);
    spirv_decorate(spirv, id, WORDS(SpvDecorationBlock));
    decorate_memory(gen, id, 0,
                    variable->qualifiers.flags & (QUALIFIER_READONLY | QUALIFIER_WRITEONLY));
    decorate_offset(gen, id, 0, offset);
    return id;
}

Id heap_variable_type(Codegen *gen, const Variable *variable)
{
    Part part = {variable->type, declared_placement(&variable->qualifiers)};
    if (is_record(gen, part.type) && !(type_contents(gen->types, part.type) & CONTAINS_OPAQUE))
        return placed_type(gen, part.type, &part.placement);
    Id type = heap_type(gen, part);
    return is_wrapped_in_heap(gen, variable) ? wrapper_type(gen, variable, type) : type;
}
