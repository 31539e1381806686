/* The rules of std140, std430 and scalar layout, of locations, and of transform feedback. */
#include "types/layout.h"

enum { VEC4_ALIGNMENT = 16, REFERENCE_SIZE = 8 };

/* Far beyond any offset that a module can hold, and far from overflowing. */
#define SIZE_CEILING ((uint64_t)1 << 40)

typedef enum SlotRule { SLOTS_OF_VARYING, SLOTS_OF_VERTEX_INPUT, SLOTS_OF_UNIFORM } SlotRule;

/* What has been measured of a large struct, which any number of declarations may hold. Zeros have
 * not been. */
typedef struct LayoutMemo {
    MemoryLayout in_memory[PACKING_SCALAR + 1][2]; /* by packing, and whether row-major */
    MemoryLayout in_feedback;
    uint32_t slots[SLOTS_OF_UNIFORM + 1];
} LayoutMemo;

/* NULL for a small struct, and for one that may yet change. */
static LayoutMemo *memo_of(const TypeTable *types, StructType *info)
{
    enum { FEW_MEMBERS = 32 };
    if (info->nested_member_count <= FEW_MEMBERS || info->is_block ||
        (info->contents & CONTAINS_UNSIZED_ARRAY))
        return NULL;
    if (!info->layout_memo)
        info->layout_memo = ARENA_NEW(types->arena, LayoutMemo);
    return info->layout_memo;
}

static uint64_t bounded_product(uint64_t a, uint64_t b)
{
    return b && a > SIZE_CEILING / b ? SIZE_CEILING : a * b;
}

static uint32_t scalar_size(ScalarKind scalar)
{
    return (scalar_bits(scalar) + 7) / 8;
}

static uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static MemoryLayout vector_layout(ScalarKind scalar, uint32_t length, Packing packing)
{
    uint32_t size = scalar_size(scalar);
    uint32_t aligned_length = packing == PACKING_SCALAR ? 1 : length > 2 ? 4 : length;
    return (MemoryLayout){.size = (uint64_t)size * length, .alignment = size * aligned_length};
}

static MemoryLayout repeated(MemoryLayout element, uint32_t count, Packing packing)
{
    MemoryLayout whole = {.alignment = element.alignment};
    if (packing == PACKING_STD140)
        whole.alignment = larger(whole.alignment, VEC4_ALIGNMENT);
    whole.stride = layout_round_up(element.size, whole.alignment);
    whole.size = bounded_product(whole.stride, count);
    /* Scalar layout does not pad the last element. */
    if (packing == PACKING_SCALAR)
        whole.size -= whole.stride - element.size;
    return whole;
}

static MemoryLayout matrix_layout(TypeId type, Packing packing, bool row_major)
{
    uint32_t length = row_major ? type_columns(type) : type_rows(type);
    uint32_t count = row_major ? type_rows(type) : type_columns(type);
    return repeated(vector_layout(type_scalar(type), length, packing), count, packing);
}

bool layout_member_is_row_major(const Member *member, bool inherited)
{
    MatrixOrder own = (MatrixOrder)member->qualifiers.layout.matrix_order;
    return own == MATRIX_DEFAULT ? inherited : own == MATRIX_ROW_MAJOR;
}

static MemoryLayout struct_layout(const TypeTable *types, StructType *info, Packing packing,
                                  bool row_major)
{
    LayoutMemo *memo = memo_of(types, info);
    if (memo && memo->in_memory[packing][row_major].alignment)
        return memo->in_memory[packing][row_major];
    MemoryLayout whole = {.alignment = packing == PACKING_STD140 ? VEC4_ALIGNMENT : 1};
    for (uint32_t i = 0; i < info->member_count; i++) {
        const Member *member = &info->members[i];
        MemoryLayout part = layout_in_memory(types, member->type, packing,
                                             layout_member_is_row_major(member, row_major));
        whole.alignment = larger(whole.alignment, part.alignment);
        whole.size = layout_round_up(whole.size, part.alignment) + part.size;
    }
    if (packing != PACKING_SCALAR)
        whole.size = layout_round_up(whole.size, whole.alignment);
    if (memo)
        memo->in_memory[packing][row_major] = whole;
    return whole;
}

MemoryLayout layout_in_memory(const TypeTable *types, TypeId type, Packing packing, bool row_major)
{
    switch (type_kind(type)) {
    case KIND_SCALAR:
    case KIND_VECTOR: return vector_layout(type_scalar(type), type_rows(type), packing);
    case KIND_MATRIX: return matrix_layout(type, packing, row_major);
    case KIND_ARRAY:
        return repeated(layout_in_memory(types, type_element(types, type), packing, row_major),
                        larger(type_length(types, type), 1), packing);
    case KIND_STRUCT:
        return struct_layout(types, type_struct_info(types, type), packing, row_major);
    case KIND_PARAMETERIZED:
        return vector_layout(type_parameterized_info(types, type)->scalar,
                             larger(type_length(types, type), 1), packing);
    case KIND_REFERENCE:
    case KIND_IMAGE: return (MemoryLayout){.size = REFERENCE_SIZE, .alignment = REFERENCE_SIZE};
    default: return vector_layout(SCALAR_UINT, 1, packing);
    }
}

static uint32_t bounded_count(uint64_t count)
{
    return count > INT32_MAX ? INT32_MAX : (uint32_t)count;
}

TypeId layout_type_of_one_view(const TypeTable *types, const Member *member)
{
    bool has_views =
        qualifiers_have(&member->qualifiers, QUALIFIER_PER_VIEW) && type_is_array(member->type);
    return has_views ? type_element(types, member->type) : member->type;
}

static uint32_t slot_count(const TypeTable *types, TypeId type, SlotRule rule)
{
    if (type_is_array(type)) {
        uint64_t length = type_is_unsized_array(types, type) ? 1 : type_length(types, type);
        return bounded_count(length * slot_count(types, type_element(types, type), rule));
    }
    if (type_is_struct(type)) {
        StructType *info = type_struct_info(types, type);
        LayoutMemo *memo = memo_of(types, info);
        if (memo && memo->slots[rule])
            return memo->slots[rule];
        uint64_t total = 0;
        for (uint32_t i = 0; i < info->member_count; i++)
            total += slot_count(types, layout_type_of_one_view(types, &info->members[i]), rule);
        if (memo)
            memo->slots[rule] = bounded_count(total);
        return bounded_count(total);
    }
    if (!type_has_components(types, type) || rule == SLOTS_OF_UNIFORM)
        return 1;
    uint32_t columns = type_is_matrix(type) ? type_columns(type) : 1;
    bool is_wide =
        scalar_bits(type_scalar(type)) == 64 && type_component_count(types, type) > 2 * columns;
    return columns * (is_wide && rule == SLOTS_OF_VARYING ? 2 : 1);
}

uint32_t layout_location_count(const TypeTable *types, TypeId type, bool is_vertex_input)
{
    return slot_count(types, type, is_vertex_input ? SLOTS_OF_VERTEX_INPUT : SLOTS_OF_VARYING);
}

uint32_t layout_uniform_location_count(const TypeTable *types, TypeId type)
{
    return slot_count(types, type, SLOTS_OF_UNIFORM);
}

MemoryLayout layout_in_feedback(const TypeTable *types, TypeId type)
{
    MemoryLayout whole = {.alignment = 1};
    if (type_is_array(type)) {
        whole = layout_in_feedback(types, type_element(types, type));
        whole.size = bounded_product(whole.size, larger(type_length(types, type), 1));
    } else if (type_is_struct(type)) {
        StructType *info = type_struct_info(types, type);
        LayoutMemo *memo = memo_of(types, info);
        if (memo && memo->in_feedback.alignment)
            return memo->in_feedback;
        for (uint32_t i = 0; i < info->member_count; i++) {
            MemoryLayout part = layout_in_feedback(types, info->members[i].type);
            whole.alignment = larger(whole.alignment, part.alignment);
            whole.size = layout_round_up(whole.size, part.alignment) + part.size;
        }
        whole.size = layout_round_up(whole.size, whole.alignment);
        if (memo)
            memo->in_feedback = whole;
    } else {
        whole.alignment = type_is_numeric(type) ? scalar_size(type_scalar(type)) : 4;
        whole.size = (uint64_t)whole.alignment * type_component_count(types, type);
    }
    return whole;
}
