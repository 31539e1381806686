/* The state of generating one module, and the small types that every folder passes around. */
#ifndef GLSPV_CODEGEN_CORE_STATE_H
#define GLSPV_CODEGEN_CORE_STATE_H

#include "builtins/builtins.h"
#include "spirv/build/builder.h"

/* How the place that a type is used in lays it out and decorates it. */
typedef struct Placement {
    Packing packing;      /* PACKING_NONE outside memory that the application sees */
    Packing lent_packing; /* that of the block which a temporary's value comes from */
    MatrixOrder matrix_order;
    const Qualifiers *qualifiers; /* of the variable or member; may be NULL */
    uint64_t inherited;           /* qualifier flags of what encloses it */
    TypeId referent;              /* the buffer reference's block that it lies in, if any */
    bool is_forward;              /* a reference needs only its forward declaration */
} Placement;

static inline uint64_t placement_flags(const Placement *placement)
{
    return placement->inherited | (placement->qualifiers ? placement->qualifiers->flags : 0);
}

/* The module has a struct type for each of these that a struct of the shader is used as. */
typedef struct StructVariant {
    Packing packing;
    Packing named_packing;
    bool has_lent_order; /* a temporary's, which glslang tells from a member's */
    MatrixOrder matrix_order;
    TypeId referent;
    Id id;
    TypeId type;
} StructVariant;

/* By `type_index`. */
typedef struct TableTypeIds {
    Id pointer;         /* of a buffer reference */
    Id id;              /* of a type that is the same everywhere */
    bool is_misaligned; /* a buffer reference's alignment has been reported */
} TableTypeIds;

typedef struct JumpTargets {
    Block *exit, *next_iteration;
    bool has_break, has_continue; /* so far */
} JumpTargets;

typedef struct ChosenPlace ChosenPlace;
typedef struct Debug Debug;
typedef struct Heaps Heaps;
typedef struct TargetFindings TargetFindings;
typedef struct HeapPath HeapPath;

/* A long constant array that the module already has. */
typedef struct ConstantTable {
    const Scalar *values;
    TypeId type;
    Id id;
} ConstantTable;

typedef struct ComputedConstant {
    uint32_t variable; /* its index */
    Id id;
} ComputedConstant;

typedef VECTOR(ComputedConstant) ComputedConstants;

enum { SMALL_INDEX_COUNT = 16 };

typedef struct Codegen {
    Builder spirv;
    Compilation *compilation;
    Arena *arena;
    const TypeTable *types;
    const Unit *unit;
    Id numeric_types[SCALAR_COUNT][4][4];
    Id small_ints[SMALL_INDEX_COUNT], small_uints[SMALL_INDEX_COUNT]; /* members and components */
    TableTypeIds *table_types;
    VECTOR(StructVariant) struct_variants;
    HashIndex struct_variant_index;
    LocatedGlobals located;
    Id *variables;             /* by Variable.index */
    SpirvFunction **functions; /* by Function.index */
    Id entry_point;
    Words interface;
    VECTOR(const uint32_t *) misalignments; /* by type id, if there are buffer references */
    VECTOR(ConstantTable) tables;
    HashIndex table_index;
    ComputedConstants computed;              /* those whose values the current block can use */
    Heaps *heaps;                            /* NULL until a descriptor heap is declared */
    Words untyped_pointees;                  /* by the id of an untyped pointer */
    Debug *debug;                            /* NULL unless lines are wanted */
    const bool *passed_variables;            /* NULL until a quirk needs them */
    TargetFindings *findings;                /* NULL until there is one; see target/target.h */
    const struct Effects **function_effects; /* by Function.index; NULL until one is needed */
    VECTOR(ChosenPlace) chosen_places;
    const Function *function;
    JumpTargets jumps;
    uint32_t control_depth; /* of the branches, loops and switches that are open */
    uint32_t type_depth;    /* of the types being made, through buffer references too */
    bool uses_device_scope;
    bool has_specialized_arrays;
    bool is_specializing;       /* operations become OpSpecConstantOp */
    VECTOR(const Expr *) chain; /* a stack of the operator chains being walked */
} Codegen;

/* The decorations that an operation's results get. */
typedef struct Traits {
    unsigned is_relaxed : 1, is_precise : 1, is_nonuniform : 1; /* so that they fit a register */
} Traits;

typedef struct Value {
    Id id;
    TypeId type;
} Value;

/* A value, or a path into a value or variable that has not been followed yet. Whether it becomes
 * an access chain, an extraction or a shuffle depends on what is done with it in the end. */
typedef struct Access {
    Id base;
    bool is_value;
    bool is_nonuniform;             /* the pointer that it becomes */
    bool has_nonuniform_descriptor; /* such an index chose the resource itself */
    bool has_nonuniform_parts;      /* the pointers to them, if it is stored part by part */
    bool holds_y_inverted;          /* a position, whose y every load and store negates */
    Swizzle swizzle;                /* of the vector that `indices` lead to */
    Id component;                   /* a run-time index after the swizzle */
    Id reached_type;                /* what `indices` lead to */
    Id pointer;                     /* the access chain, once it has been emitted */
    TypeId assigned;    /* the type of the assignment whose value the base is, if it is one */
    TypeId referent;    /* the block of the buffer reference that it lies behind, if any */
    uint32_t alignment; /* there: its alignment and all offsets and strides so far, ORed */
    uint32_t steps;     /* likewise, but without its alignment */
    uint32_t offsets;   /* likewise, but with the true offsets of constant indices */
    Words indices;
    uint64_t memory;      /* QUALIFIERS_MEMORY */
    const HeapPath *heap; /* if the base is a descriptor heap */
} Access;

static inline bool targets_spirv(const Codegen *gen, uint32_t version)
{
    return gen->spirv.version >= version;
}

static inline bool unit_has(const Codegen *gen, UnitFlag flag)
{
    return (gen->unit->flags & flag) != 0;
}

static inline bool was_requested(const Codegen *gen, Extension extension)
{
    return gen->unit->extensions.requested[extension];
}

/* Where to report it, if the target forbids what is generated next. */
static inline void work_at(Codegen *gen, Location location)
{
    gen->spirv.origin = location;
}

static inline Id type_of(const Codegen *gen, Id value)
{
    return spirv_type_of(&gen->spirv, value);
}

static inline Id part_type(const Codegen *gen, Id type, uint32_t index)
{
    return spirv_part_type(&gen->spirv, type, index);
}

static inline bool is_untyped(const Codegen *gen, Id pointer)
{
    return pointer < gen->untyped_pointees.count && gen->untyped_pointees.items[pointer];
}

static inline Id pointee_of(const Codegen *gen, Id pointer)
{
    return is_untyped(gen, pointer) ? gen->untyped_pointees.items[pointer]
                                    : part_type(gen, type_of(gen, pointer), 0);
}

static inline bool is_relaxed(unsigned precision)
{
    return precision == PRECISION_LOW || precision == PRECISION_MEDIUM;
}

static inline bool is_and_or(const Expr *expr)
{
    return expr->op == OP_LOGICAL_AND || expr->op == OP_LOGICAL_OR;
}

/* Whether the type is or holds a buffer reference. */
static inline bool holds_address(const Codegen *gen, Id type)
{
    return unit_has(gen, UNIT_PHYSICAL_ADDRESSES) &&
           spirv_type_contains(&gen->spirv, type, SpvOpTypePointer, 0);
}

/* The instruction of a built-in whose first argument has this type. */
static inline uint32_t opcode_for(const Lowering *lowering, TypeId type)
{
    bool has_class = type_is_numeric(type) || type_kind(type) == KIND_IMAGE ||
                     type_kind(type) == KIND_PARAMETERIZED;
    return lowering->opcodes[has_class ? scalar_class(type_scalar(type)) : 0];
}

#endif
