/* Makes, shares and compares the types of the table. */
#include "types/type_table.h"

/* Below this many members, a scan is faster than a hash table. */
enum { INDEXED_MEMBER_COUNT = 24 };

static TypeId add_entry(TypeTable *types, TypeKind kind, void *entry)
{
    if (types->entries.count > TYPE_PAYLOAD_MASK)
        arena_fail(types->arena);
    VECTOR_PUSH(types->arena, &types->entries, entry);
    return TYPE_OF_KIND(kind, types->entries.count - 1);
}

static TypeId add_array(TypeTable *types, TypeId element, ArraySize size)
{
    ArrayType *array = ARENA_NEW(types->arena, ArrayType);
    array->element = element;
    array->size = size;
    return add_entry(types, KIND_ARRAY, array);
}

TypeId type_array(TypeTable *types, TypeId element, ArraySize size)
{
    if (size.sizing != SIZE_LITERAL)
        return add_array(types, element, size);
    uint32_t hash = hash_mix(hash_mix(0, element), size.length);
    HashProbe probe = hash_index_probe(&types->arrays, hash);
    for (TypeId known; (known = hash_index_next(&types->arrays, &probe));) {
        const ArrayType *array = type_array_info(types, known);
        if (array->element == element && array->size.length == size.length)
            return known;
    }
    TypeId type = add_array(types, element, size);
    hash_index_insert(types->arena, &types->arrays, hash, type);
    return type;
}

TypeId type_array_of(TypeTable *types, TypeId element, uint32_t length)
{
    return type_array(types, element, (ArraySize){.sizing = SIZE_LITERAL, .length = length});
}

TypeId type_unsized_array(TypeTable *types, TypeId element)
{
    return type_array(types, element, (ArraySize){.sizing = SIZE_IMPLICIT});
}

TypeId type_new_struct(TypeTable *types, const Name *name, Location location, bool is_block)
{
    StructType *info = ARENA_NEW(types->arena, StructType);
    info->name = name;
    info->location = location;
    info->is_block = is_block;
    return add_entry(types, KIND_STRUCT, info);
}

static uint32_t saturate(uint64_t count)
{
    return count > UINT32_MAX ? UINT32_MAX : (uint32_t)count;
}

void type_index_members(TypeTable *types, StructType *info)
{
    info->member_index = (HashIndex){0};
    info->layout_memo = NULL;
    for (uint32_t i = 0; info->member_count >= INDEXED_MEMBER_COUNT && i < info->member_count;
         i++) {
        uint32_t hash = hash_mix(0, info->members[i].name->id);
        hash_index_insert(types->arena, &info->member_index, hash, i + 1);
    }
}

void type_complete_struct(TypeTable *types, TypeId type, Member *members, uint32_t count)
{
    StructType *info = type_struct_info(types, type);
    info->members = members;
    info->member_count = count;
    info->is_complete = true;
    info->contents = CONTAINS_STRUCT;
    info->depth = 1;
    info->component_count = 0;
    info->nested_member_count = count;
    type_index_members(types, info);
    for (uint32_t i = 0; i < count; i++) {
        TypeId member = members[i].type;
        info->contents |= type_contents(types, member);
        info->component_count =
            saturate(info->component_count + type_component_count(types, member));
        if (type_is_numeric(member))
            continue;
        TypeId element = type_without_arrays(types, member);
        if (type_is_struct(element))
            info->nested_member_count = saturate(
                info->nested_member_count + type_struct_info(types, element)->nested_member_count);
        uint32_t depth = type_depth(types, member);
        if (depth >= info->depth)
            info->depth = depth + 1;
    }
}

TypeId type_spirv(TypeTable *types, const SpirvType *description)
{
    return add_entry(types, KIND_SPIRV, arena_copy(types->arena, description, sizeof *description));
}

static bool sizes_identical(const ArraySize *a, const ArraySize *b)
{
    return a->sizing == b->sizing && a->length == b->length &&
           a->specialization == b->specialization;
}

static bool shapes_identical(const ParameterizedType *a, const ParameterizedType *b)
{
    bool same = a->family == b->family && a->parameter_count == b->parameter_count &&
                a->spirv_component == b->spirv_component;
    for (uint32_t i = 0; same && i < a->parameter_count; i++)
        same = sizes_identical(&a->parameters[i], &b->parameters[i]);
    return same;
}

/* Its number plus one. */
static uint32_t intern_shape(TypeTable *types, const ParameterizedType *description)
{
    uint32_t hash = hash_mix(description->family, description->spirv_component);
    for (uint32_t i = 0; i < description->parameter_count; i++)
        hash = hash_mix(hash, description->parameters[i].length);
    HashProbe probe = hash_index_probe(&types->shape_index, hash);
    for (uint32_t entry; (entry = hash_index_next(&types->shape_index, &probe));) {
        if (shapes_identical(types->shapes.items[entry - 1], description))
            return entry;
    }
    ParameterizedType *variants = ARENA_ARRAY(types->arena, ParameterizedType, SCALAR_COUNT);
    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++) {
        variants[scalar] = *description;
        variants[scalar].scalar = (ScalarKind)scalar;
    }
    VECTOR_PUSH(types->arena, &types->shapes, variants);
    hash_index_insert(types->arena, &types->shape_index, hash, types->shapes.count);
    return types->shapes.count;
}

TypeId type_parameterized(TypeTable *types, const ParameterizedType *description)
{
    uint32_t shape = intern_shape(types, description) - 1;
    return TYPE_OF_KIND(KIND_PARAMETERIZED, shape << TYPE_SHAPE_SHIFT | description->scalar);
}

bool type_is_block(const TypeTable *types, TypeId type)
{
    type = type_without_arrays(types, type);
    return type_is_struct(type) && type_struct_info(types, type)->is_block;
}

TypeId type_element(const TypeTable *types, TypeId type)
{
    switch (type_kind(type)) {
    case KIND_ARRAY: return type_array_info(types, type)->element;
    case KIND_MATRIX: return TYPE_VECTOR(type_scalar(type), type_rows(type));
    case KIND_VECTOR: return TYPE_SCALAR(type_scalar(type));
    case KIND_PARAMETERIZED:
        return type_is_parameterized_value(types, type)
                   ? TYPE_SCALAR(type_scalar(type))
                   : type_parameterized_info(types, type)->spirv_component;
    default: return TYPE_ERROR;
    }
}

uint32_t type_length(const TypeTable *types, TypeId type)
{
    switch (type_kind(type)) {
    case KIND_ARRAY: return type_array_info(types, type)->size.length;
    case KIND_MATRIX: return type_columns(type);
    case KIND_VECTOR: return type_rows(type);
    case KIND_STRUCT: return type_struct_info(types, type)->member_count;
    default:
        return type_is_parameterized_vector(types, type)
                   ? type_parameterized_info(types, type)->parameters[0].length
                   : 1;
    }
}

uint32_t type_component_count_in_general(const TypeTable *types, TypeId type)
{
    uint64_t count = 1;
    for (; type_is_array(type); type = type_array_info(types, type)->element)
        count = saturate(count * type_array_info(types, type)->size.length);
    if (type_is_numeric(type))
        return saturate(count * type_rows(type) * type_columns(type));
    if (type_is_struct(type))
        return saturate(count * type_struct_info(types, type)->component_count);
    return saturate(count * type_length(types, type));
}

static uint32_t parameterized_contents(const ParameterizedType *info)
{
    switch (info->family) {
    case FAMILY_TENSOR: return CONTAINS_OTHER_HANDLE;
    case FAMILY_TENSOR_LAYOUT:
    case FAMILY_TENSOR_VIEW: return CONTAINS_TENSOR_ADDRESSING;
    case FAMILY_COOPERATIVE_MATRIX:
    case FAMILY_COOPERATIVE_MATRIX_NV:
    case FAMILY_COOPERATIVE_VECTOR: return CONTAINS_COOPERATIVE | scalar_contents(info->scalar);
    default:
        return scalar_contents(info->scalar) |
               (info->parameters[0].length > 4 ? CONTAINS_LONG_VECTOR : 0);
    }
}

static uint32_t element_contents(const TypeTable *types, TypeId type)
{
    switch (type_kind(type)) {
    case KIND_ERROR: return CONTAINS_ERROR;
    case KIND_SCALAR:
    case KIND_VECTOR:
    case KIND_MATRIX: return numeric_contents(type);
    case KIND_IMAGE: return CONTAINS_IMAGE;
    case KIND_HANDLE:
        return type_handle(type) == HANDLE_ATOMIC_COUNTER ? CONTAINS_ATOMIC_COUNTER
                                                          : CONTAINS_OTHER_HANDLE;
    case KIND_STRUCT: return type_struct_info(types, type)->contents;
    case KIND_REFERENCE: return CONTAINS_REFERENCE;
    case KIND_SPIRV: return CONTAINS_SPIRV_TYPE;
    case KIND_PARAMETERIZED:
        return CONTAINS_PARAMETERIZED |
               parameterized_contents(type_parameterized_info(types, type));
    default: return 0;
    }
}

uint32_t type_contents_in_general(const TypeTable *types, TypeId type)
{
    uint32_t contents = 0;
    for (; type_is_array(type); type = type_array_info(types, type)->element) {
        ArraySizing sizing = type_array_info(types, type)->size.sizing;
        contents |= CONTAINS_ARRAY;
        if (sizing == SIZE_SPECIALIZED)
            contents |= CONTAINS_SPECIALIZED_SIZE;
        if (sizing >= SIZE_IMPLICIT)
            contents |= CONTAINS_UNSIZED_ARRAY;
    }
    return contents | element_contents(types, type);
}

uint32_t type_depth(const TypeTable *types, TypeId type)
{
    uint32_t depth = 0;
    for (; type_is_array(type); type = type_array_info(types, type)->element)
        depth++;
    return depth + (type_is_struct(type) ? type_struct_info(types, type)->depth : 0);
}

int32_t type_find_member(const TypeTable *types, TypeId type, const Name *name)
{
    const StructType *info = type_struct_info(types, type);
    if (info->member_count >= INDEXED_MEMBER_COUNT) {
        HashProbe probe = hash_index_probe(&info->member_index, hash_mix(0, name->id));
        for (uint32_t entry; (entry = hash_index_next(&info->member_index, &probe));) {
            if (info->members[entry - 1].name == name)
                return (int32_t)entry - 1;
        }
        return -1;
    }
    for (uint32_t i = 0; i < info->member_count; i++) {
        if (info->members[i].name == name)
            return (int32_t)i;
    }
    return -1;
}

uint32_t type_hash(const TypeTable *types, uint32_t hash, TypeId type)
{
    for (; type_is_array(type); type = type_array_info(types, type)->element)
        hash = hash_mix(hash, type_is_unsized_array(types, type) ? 0 : type_length(types, type));
    if (!type_is_struct(type) && type_kind(type) != KIND_REFERENCE)
        return hash_mix(hash, type);
    const Name *name = type_struct_info(types, type)->name;
    return hash_mix(hash, name ? name->id : 0);
}

static bool sizes_equal(const ArraySize *a, const ArraySize *b)
{
    return (a->sizing >= SIZE_IMPLICIT && b->sizing >= SIZE_IMPLICIT) || sizes_identical(a, b);
}

static bool structs_equal(const TypeTable *types, const StructType *a, const StructType *b)
{
    bool same = a->name == b->name && a->member_count == b->member_count;
    for (uint32_t i = 0; same && i < a->member_count; i++) {
        same = a->members[i].name == b->members[i].name &&
               types_equal(types, a->members[i].type, b->members[i].type);
    }
    return same;
}

bool types_structurally_equal(const TypeTable *types, TypeId a, TypeId b)
{
    if (type_kind(a) != type_kind(b))
        return false;
    switch (type_kind(a)) {
    case KIND_ARRAY:
        return sizes_equal(&type_array_info(types, a)->size, &type_array_info(types, b)->size) &&
               types_equal(types, type_element(types, a), type_element(types, b));
    case KIND_STRUCT:
        return structs_equal(types, type_struct_info(types, a), type_struct_info(types, b));
    /* By name alone, since a block may refer to itself. */
    case KIND_REFERENCE:
        return type_struct_info(types, a)->name == type_struct_info(types, b)->name;
    default: return a == b;
    }
}

uint32_t type_element_count(const TypeTable *types, TypeId type)
{
    uint64_t count = 1;
    for (; type_is_array(type) && count <= INT32_MAX; type = type_element(types, type))
        count *= type_length(types, type) ? type_length(types, type) : 1;
    return count <= INT32_MAX ? (uint32_t)count : INT32_MAX;
}

uint32_t type_first_different_member(const TypeTable *types, const StructType *a,
                                     const StructType *b)
{
    uint32_t i = 0;
    while (i < a->member_count && i < b->member_count && a->members[i].name == b->members[i].name &&
           types_agree(types, a->members[i].type, b->members[i].type))
        i++;
    return i;
}

bool types_agree(const TypeTable *types, TypeId a, TypeId b)
{
    for (; type_is_array(a) && type_is_array(b);
         a = type_element(types, a), b = type_element(types, b)) {
        if (!type_is_unsized_array(types, a) && !type_is_unsized_array(types, b) &&
            type_length(types, a) != type_length(types, b))
            return false;
    }
    if (a == b || !type_is_struct(a) || !type_is_struct(b))
        return types_equal(types, a, b);
    const StructType *first = type_struct_info(types, a);
    StructType *second = type_struct_info(types, b);
    if (second->twin == first)
        return true;
    bool agree = first->name == second->name && first->member_count == second->member_count &&
                 type_first_different_member(types, first, second) == first->member_count;
    /* Any number of declarations may hold the pair. Only a block's sizes can still change. */
    if (agree && !second->is_block)
        second->twin = first;
    return agree;
}
