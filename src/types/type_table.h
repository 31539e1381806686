/* The types that do not fit in a handle's bits: arrays, structs, blocks and the like. */
#ifndef GLSPV_TYPES_TYPE_TABLE_H
#define GLSPV_TYPES_TYPE_TABLE_H

#include "base/names.h"
#include "source/location.h"
#include "types/qualifiers.h"
#include "types/type_id.h"

struct Expr;

typedef enum ArraySizing {
    SIZE_LITERAL,
    SIZE_SPECIALIZED, /* `length` is the default value of `specialization` */
    SIZE_IMPLICIT,    /* `length` is the highest constant index so far plus one, or 0 */
    SIZE_RUNTIME
} ArraySizing;

typedef struct ArraySize {
    ArraySizing sizing;
    uint32_t length;
    const struct Expr *specialization;
    Location location; /* where this size names a constant, whose one node all such sizes share */
} ArraySize;

typedef struct ArrayType {
    TypeId element;
    ArraySize size;
    bool indexed_dynamically; /* an implicit size then becomes a run-time one at link time */
} ArrayType;

typedef struct Member {
    const Name *name;
    TypeId type;
    Location location;
    Location declaration;  /* its type, which the members of one declaration share */
    Qualifiers qualifiers; /* in a block, what it inherits from the block included */
} Member;

/* What a type holds, at any depth, not counting what references point to. */
typedef enum Contents {
    CONTAINS_BOOL = 1 << 0,
    CONTAINS_INT8 = 1 << 1,
    CONTAINS_INT16 = 1 << 2,
    CONTAINS_INT32 = 1 << 3,
    CONTAINS_INT64 = 1 << 4,
    CONTAINS_FLOAT16 = 1 << 5,
    CONTAINS_FLOAT32 = 1 << 6,
    CONTAINS_DOUBLE = 1 << 7,
    CONTAINS_BFLOAT16 = 1 << 8,
    CONTAINS_SMALL_FLOAT = 1 << 9,
    CONTAINS_MATRIX = 1 << 10,
    CONTAINS_IMAGE = 1 << 11,
    CONTAINS_ATOMIC_COUNTER = 1 << 12,
    CONTAINS_OTHER_HANDLE = 1 << 13,
    CONTAINS_ARRAY = 1 << 14,
    CONTAINS_SPECIALIZED_SIZE = 1 << 15,
    CONTAINS_UNSIZED_ARRAY = 1 << 16, /* as declared */
    CONTAINS_STRUCT = 1 << 17,
    CONTAINS_REFERENCE = 1 << 18,
    CONTAINS_SPIRV_TYPE = 1 << 19,
    CONTAINS_PARAMETERIZED = 1 << 20,
    CONTAINS_ERROR = 1 << 21,
    CONTAINS_COOPERATIVE = 1 << 22,       /* a cooperative matrix or vector */
    CONTAINS_SUB_BYTE = 1 << 23,          /* a small float that memory cannot hold */
    CONTAINS_LONG_VECTOR = 1 << 24,       /* of more than four components */
    CONTAINS_TENSOR_ADDRESSING = 1 << 25, /* a layout or a view */
    CONTAINS_OPAQUE = CONTAINS_IMAGE | CONTAINS_ATOMIC_COUNTER | CONTAINS_OTHER_HANDLE,
    CONTAINS_INTEGER = CONTAINS_INT8 | CONTAINS_INT16 | CONTAINS_INT32 | CONTAINS_INT64,
    CONTAINS_64_BIT = CONTAINS_INT64 | CONTAINS_DOUBLE
} Contents;

typedef struct StructType {
    const Name *name; /* NULL for an anonymous struct */
    Location location;
    Member *members;
    uint32_t member_count;
    bool is_block;
    bool is_complete;      /* false while a buffer reference is only forward-declared */
    Qualifiers qualifiers; /* of a block */
    uint32_t contents;
    uint32_t depth;                 /* of nested structs and arrays, itself included */
    uint64_t component_count;       /* saturates at UINT32_MAX */
    uint64_t nested_member_count;   /* with those of its structs, at any depth; likewise */
    HashIndex member_index;         /* of large structs */
    struct LayoutMemo *layout_memo; /* likewise; see layout.c */
    const struct StructType *twin;  /* the last of another shader that linking found to agree */
} StructType;

/* spirv_type(...) of GL_EXT_spirv_intrinsics. */
typedef struct SpirvTypeOperand {
    const struct Expr *constant; /* or NULL for a type */
    TypeId type;
    bool is_literal;
} SpirvTypeOperand;

typedef struct SpirvType {
    uint32_t opcode;
    const SpirvTypeOperand *operands;
    uint32_t operand_count;
} SpirvType;

typedef enum TypeFamily {
    FAMILY_LONG_VECTOR,
    FAMILY_COOPERATIVE_MATRIX,
    FAMILY_COOPERATIVE_MATRIX_NV,
    FAMILY_COOPERATIVE_VECTOR,
    FAMILY_TENSOR_LAYOUT,
    FAMILY_TENSOR_VIEW,
    FAMILY_TENSOR,
    FAMILY_COUNT
} TypeFamily;

enum { MAX_TYPE_PARAMETERS = 8, MAX_TENSOR_DIMENSIONS = 5 };

/* Places among the parameters. A tensor view always has a permutation of all five dimensions. */
enum { MATRIX_SCOPE, MATRIX_ROWS, MATRIX_COLUMNS, MATRIX_USE };
enum { VIEW_DIMENSIONS, VIEW_HAS_DIMENSIONS, VIEW_PERMUTATION };

/* coopmat<float, scope, rows, columns, use> and its like. */
typedef struct ParameterizedType {
    TypeFamily family;
    ScalarKind scalar;
    uint32_t parameter_count;
    ArraySize parameters[MAX_TYPE_PARAMETERS]; /* each literal or specialized */
    TypeId spirv_component; /* a spirv_type that takes the place of `scalar`, or TYPE_ERROR */
} ParameterizedType;

/* Start one with `TypeTable types = {.arena = arena}`. */
typedef struct TypeTable {
    Arena *arena;
    VECTOR(void *) entries;
    HashIndex arrays;
    VECTOR(ParameterizedType *) shapes; /* each with every kind of component, by ScalarKind */
    HashIndex shape_index;
    bool packs_like_hlsl; /* see member_layout.h */
} TypeTable;

/* Arrays of literal size are interned. Any other is fresh, since its size may yet change. */
TypeId type_array(TypeTable *types, TypeId element, ArraySize size);
TypeId type_array_of(TypeTable *types, TypeId element, uint32_t length);
TypeId type_unsized_array(TypeTable *types, TypeId element);

/* A new struct without members; `type_complete_struct` gives it them. */
TypeId type_new_struct(TypeTable *types, const Name *name, Location location, bool is_block);
void type_complete_struct(TypeTable *types, TypeId type, Member *members, uint32_t count);

/* Renews what is kept beside a struct's members, as after it was copied from another table. */
void type_index_members(TypeTable *types, StructType *info);

TypeId type_spirv(TypeTable *types, const SpirvType *description);
TypeId type_parameterized(TypeTable *types, const ParameterizedType *description);

static inline TypeId type_reference_to(TypeId block)
{
    return TYPE_OF_KIND(KIND_REFERENCE, block & TYPE_PAYLOAD_MASK);
}

static inline TypeId type_referent(TypeId reference)
{
    return TYPE_OF_KIND(KIND_STRUCT, reference & TYPE_PAYLOAD_MASK);
}

/* Dense over the table's types, for side arrays. */
static inline uint32_t type_index(TypeId type)
{
    return type & TYPE_PAYLOAD_MASK;
}

static inline ArrayType *type_array_info(const TypeTable *types, TypeId type)
{
    return types->entries.items[type_index(type)];
}

/* Of a struct, a block, or a reference's block. */
static inline StructType *type_struct_info(const TypeTable *types, TypeId type)
{
    return types->entries.items[type_index(type)];
}

static inline const SpirvType *type_spirv_info(const TypeTable *types, TypeId type)
{
    return types->entries.items[type_index(type)];
}

static inline const ParameterizedType *type_parameterized_info(const TypeTable *types, TypeId type)
{
    return &types->shapes.items[(type & TYPE_PAYLOAD_MASK) >> TYPE_SHAPE_SHIFT][type_scalar(type)];
}

static inline bool type_is_family(const TypeTable *types, TypeId type, TypeFamily family)
{
    return type_kind(type) == KIND_PARAMETERIZED &&
           type_parameterized_info(types, type)->family == family;
}

static inline bool type_is_cooperative_matrix(const TypeTable *types, TypeId type)
{
    return type_is_family(types, type, FAMILY_COOPERATIVE_MATRIX) ||
           type_is_family(types, type, FAMILY_COOPERATIVE_MATRIX_NV);
}

/* vector<T, N> or coopvecNV<T, N>. */
static inline bool type_is_parameterized_vector(const TypeTable *types, TypeId type)
{
    return type_is_family(types, type, FAMILY_LONG_VECTOR) ||
           type_is_family(types, type, FAMILY_COOPERATIVE_VECTOR);
}

/* Of a parameterized vector. */
static inline bool type_has_specialized_length(const TypeTable *types, TypeId type)
{
    return type_is_parameterized_vector(types, type) &&
           type_parameterized_info(types, type)->parameters[0].sizing == SIZE_SPECIALIZED;
}

/* Whether two types with components differ at most in the kind of those. */
static inline bool types_have_same_shape(TypeId a, TypeId b)
{
    return type_with_scalar(a, type_scalar(b)) == b;
}

/* A vector or matrix of scalars that is written with <...>. */
static inline bool type_is_parameterized_value(const TypeTable *types, TypeId type)
{
    return type_kind(type) == KIND_PARAMETERIZED &&
           type_parameterized_info(types, type)->family <= FAMILY_COOPERATIVE_VECTOR &&
           type_parameterized_info(types, type)->spirv_component == TYPE_ERROR;
}

/* A scalar, or a vector or matrix of any family. */
static inline bool type_has_components(const TypeTable *types, TypeId type)
{
    return type_is_numeric(type) || type_is_parameterized_value(types, type);
}

static inline TypeId type_without_arrays(const TypeTable *types, TypeId type)
{
    while (type_is_array(type))
        type = type_array_info(types, type)->element;
    return type;
}

static inline bool type_is_unsized_array(const TypeTable *types, TypeId type)
{
    return type_is_array(type) && type_array_info(types, type)->size.sizing >= SIZE_IMPLICIT;
}

/* A block or an array of blocks. */
bool type_is_block(const TypeTable *types, TypeId type);

/* What indexing an array, matrix or vector of any family gives. */
TypeId type_element(const TypeTable *types, TypeId type);

/* How many elements, columns, components or members the type has; 1 for any other. A specialized
 * length counts as its default. */
uint32_t type_length(const TypeTable *types, TypeId type);

NOT_INLINED uint32_t type_component_count_in_general(const TypeTable *types, TypeId type);

/* How many scalars a constant of the type holds; saturates at UINT32_MAX. */
static inline uint32_t type_component_count(const TypeTable *types, TypeId type)
{
    return type_is_numeric(type) ? type_rows(type) * type_columns(type)
                                 : type_component_count_in_general(types, type);
}

static inline uint32_t scalar_contents(ScalarKind scalar)
{
    enum { SUB_BYTE_FLOAT = CONTAINS_SMALL_FLOAT | CONTAINS_SUB_BYTE };
    static const uint32_t contents[SCALAR_COUNT] = {
        [SCALAR_BOOL] = CONTAINS_BOOL,         [SCALAR_INT8] = CONTAINS_INT8,
        [SCALAR_UINT8] = CONTAINS_INT8,        [SCALAR_INT16] = CONTAINS_INT16,
        [SCALAR_UINT16] = CONTAINS_INT16,      [SCALAR_INT] = CONTAINS_INT32,
        [SCALAR_UINT] = CONTAINS_INT32,        [SCALAR_INT64] = CONTAINS_INT64,
        [SCALAR_UINT64] = CONTAINS_INT64,      [SCALAR_FLOAT16] = CONTAINS_FLOAT16,
        [SCALAR_FLOAT] = CONTAINS_FLOAT32,     [SCALAR_DOUBLE] = CONTAINS_DOUBLE,
        [SCALAR_BFLOAT16] = CONTAINS_BFLOAT16, [SCALAR_E5M2] = CONTAINS_SMALL_FLOAT,
        [SCALAR_E4M3] = CONTAINS_SMALL_FLOAT,  [SCALAR_E2M1] = SUB_BYTE_FLOAT,
        [SCALAR_E3M2] = SUB_BYTE_FLOAT,        [SCALAR_E2M3] = SUB_BYTE_FLOAT,
        [SCALAR_UE8M0] = CONTAINS_SMALL_FLOAT, [SCALAR_MXINT8] = CONTAINS_SMALL_FLOAT,
    };
    return contents[scalar];
}

static inline uint32_t numeric_contents(TypeId type)
{
    return scalar_contents(type_scalar(type)) | (type_is_matrix(type) ? CONTAINS_MATRIX : 0);
}

NOT_INLINED uint32_t type_contents_in_general(const TypeTable *types, TypeId type);

static inline uint32_t type_contents(const TypeTable *types, TypeId type)
{
    return type_is_numeric(type) ? numeric_contents(type) : type_contents_in_general(types, type);
}

/* How deeply arrays and structs nest in the type. */
uint32_t type_depth(const TypeTable *types, TypeId type);

/* The member's index, or -1. */
int32_t type_find_member(const TypeTable *types, TypeId type, const Name *name);

/* The same for equal types, also of different units. */
uint32_t type_hash(const TypeTable *types, uint32_t hash, TypeId type);

bool types_structurally_equal(const TypeTable *types, TypeId a, TypeId b);

/* Structs of the same name and members are equal, as they must be across units and stages. */
static inline bool types_equal(const TypeTable *types, TypeId a, TypeId b)
{
    return a == b || (type_kind(a) >= KIND_ARRAY && types_structurally_equal(types, a, b));
}

/* How many things an array of any depth holds; 1 for any other type. Saturates. */
uint32_t type_element_count(const TypeTable *types, TypeId type);

/* Whether the types are spelled the same, in two shaders. An open size agrees with any. */
bool types_agree(const TypeTable *types, TypeId a, TypeId b);

/* The index of the first member that does not agree; the smaller count if there is none. */
uint32_t type_first_different_member(const TypeTable *types, const StructType *a,
                                     const StructType *b);

#endif
