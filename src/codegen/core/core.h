/* What the files of code generation share. Each section names the file that implements it.
 *
 * Ids are handed out in the order in which things are first needed, and identical output depends
 * on that order. Where a function makes a type or constant before it seems to need it, that is why.
 */
#ifndef GLSPV_CODEGEN_CORE_CORE_H
#define GLSPV_CODEGEN_CORE_CORE_H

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

typedef struct StructVariant {
    Packing packing;
    Packing named_packing;
    bool has_lent_order; /* a temporary's, which the reference tells from a member's */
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
    const bool *passed_variables;            /* NULL until depth_hints.c needs them */
    TargetFindings *findings;                /* NULL until there is one; see target_rules.h */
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

/* decorations.c */

/* A capability, and the extension that brings it unless that is NULL. */
void require(Codegen *gen, uint32_t capability, const char *extension);
void require_all(Codegen *gen, Requirements requirements, bool with_those_on_use);
NOT_INLINED void decorate_traits(Codegen *gen, Id id, Traits traits);

static inline Traits traits_of(const Expr *expr)
{
    return (Traits){is_relaxed(expr_operation_precision(expr)),
                    (expr->flags & EXPR_IS_PRECISE) != 0, (expr->flags & EXPR_IS_NONUNIFORM) != 0};
}

/* These return `id`, which may be 0. */
static inline Id mark(Codegen *gen, Id id, Traits traits)
{
    if (traits.is_relaxed || traits.is_precise || traits.is_nonuniform)
        decorate_traits(gen, id, traits);
    return id;
}

static inline Id mark_relaxed(Codegen *gen, Id id, bool relaxed)
{
    return mark(gen, id, (Traits){.is_relaxed = relaxed});
}

static inline Id mark_nonuniform(Codegen *gen, Id id, bool nonuniform)
{
    return mark(gen, id, (Traits){.is_nonuniform = nonuniform});
}

/* `member` may be NO_MEMBER. */
void decorate_interpolation(Codegen *gen, Id target, int32_t member, uint64_t flags);
void decorate_memory(Codegen *gen, Id target, int32_t member, uint64_t flags);
void decorate_hit_object_record(Codegen *gen, Id block, uint64_t flags);
void decorate_builtin(Codegen *gen, Id target, int32_t member, const Qualifiers *qualifiers);
void decorate_layout_value(Codegen *gen, Id target, int32_t member, const Layout *layout,
                           LayoutValue which, SpvDecoration decoration);

/* types.c */

NOT_INLINED Id declare_numeric_type(Codegen *gen, TypeId type, Id *known);

static inline Id numeric_type(Codegen *gen, TypeId type)
{
    Id *known = &gen->numeric_types[type_scalar(type)][type_columns(type) - 1][type_rows(type) - 1];
    return *known ? *known : declare_numeric_type(gen, type, known);
}

Id placed_type(Codegen *gen, TypeId type, const Placement *placement);

/* As a value or a local variable has it. */
static inline Id plain_type(Codegen *gen, TypeId type)
{
    static const Placement nowhere = {0};
    return type_is_numeric(type) ? numeric_type(gen, type) : placed_type(gen, type, &nowhere);
}

/* As a variable or parameter with these qualifiers has it. */
Placement declared_placement(const Qualifiers *qualifiers);
Id declared_type(Codegen *gen, TypeId type, const Qualifiers *qualifiers);
Id vector_type(Codegen *gen, Id scalar, uint32_t size);
Id array_length_id(Codegen *gen, const ArraySize *size);

/* structs.c */

Id struct_type(Codegen *gen, TypeId type, const Placement *placement);

Placement member_placement(const Codegen *gen, const Member *member, const Placement *outer);

/* Returns the stride, or 0 if the member is no matrix or has none. */
uint32_t decorate_matrix(Codegen *gen, Id id, int32_t index, const Member *member,
                         const Placement *placement);

/* A buffer reference may lead back to the struct, so a member's is only forward-declared. The
 * member that first does so is added to `forwarded`, to be completed once the struct exists. */
Id member_type(Codegen *gen, const StructType *info, uint32_t member, const Placement *outer,
               Words *forwarded);
void complete_references(Codegen *gen, const StructType *info, const Placement *outer,
                         Words forwarded);

/* A block's built-in members of extensions that were not asked for are left out. */
bool is_omitted_member(const Codegen *gen, const Member *member);
uint32_t emitted_member_index(const Codegen *gen, const StructType *info, uint32_t member);

/* The offsets and strides that lie between a laid-out struct or array and its part, ORed. */
uint32_t part_misalignment(const Codegen *gen, Id type, uint32_t member);
void record_misalignments(Codegen *gen, Id type, const uint32_t *of_parts);

/* The struct of two that some instructions return. */
Id result_pair_type(Codegen *gen, Id first, Id second);

/* image_types.c */

Id image_type(Codegen *gen, TypeId type, ImageFormat format);

/* depth_hints.c */

/* Takes `sampler2D(texture, sampler)` or its like, before its arguments are evaluated. */
void declare_depth_texture(Codegen *gen, const Expr *constructor);

/* constants.c */

Id scalar_constant(Codegen *gen, ScalarKind kind, Scalar value);
Id uint_constant(Codegen *gen, uint32_t value);
Id int_constant(Codegen *gen, int32_t value);

/* A small whole number as a scalar or vector of any kind. */
Id number_constant(Codegen *gen, TypeId type, int value);
Id composite_constant(Codegen *gen, Id type, WordList parts, bool is_specialized);

/* An 8- or 16-bit constant needs more than the capabilities to store one. */
void require_constant_width(Codegen *gen, TypeId type);
Id constant_of(Codegen *gen, TypeId type, const Scalar *values);
Id specialization_constant(Codegen *gen, ScalarKind kind, Scalar default_value, uint32_t id);

/* The words of a scalar as a literal operand. */
void append_literal(Codegen *gen, Words *words, ScalarKind kind, Scalar value);

/* computed_constants.c */

Id compute_constant(Codegen *gen, const Variable *constant);

/* At the end of code that control may pass by: `kept_count` is that of `computed` at its start. */
void forget_computed_constants(Codegen *gen, uint32_t kept_count);

/* Around other functions, in the midst of one. */
ComputedConstants set_computed_constants_aside(Codegen *gen);
void restore_computed_constants(Codegen *gen, ComputedConstants aside);

/* variables.c */

SpvStorageClass storage_class_of(Codegen *gen, TypeId type, const Qualifiers *qualifiers);

NOT_INLINED Id declare_variable(Codegen *gen, const Variable *variable);

/* Declares it on first use. A constant's id is its value. */
static inline Id variable_id(Codegen *gen, const Variable *variable)
{
    Id id = gen->variables[variable->index];
    return id ? id : declare_variable(gen, variable);
}

/* `name` may be NULL. */
Id temporary_variable(Codegen *gen, Id type, const char *name, bool relaxed);

/* instructions.c */

/* An instruction of the current block, or while specializing a constant operation. */
Id emit_operation(Codegen *gen, SpvOp opcode, Id type, WordList operands);

/* Likewise for a part of the first operand, which a specialized index may have left to run time. */
Id emit_selection(Codegen *gen, SpvOp opcode, Id type, WordList operands);
Id emit_extract(Codegen *gen, Id composite, uint32_t index);
Id emit_construct(Codegen *gen, Id type, WordList parts);
Id emit_shuffle(Codegen *gen, Id vector, Swizzle swizzle);
Id emit_splat(Codegen *gen, Id scalar, Id type, bool relaxed);
Id emit_extended(Codegen *gen, const char *set, uint32_t opcode, Id type, WordList operands);

/* Widens whichever is a scalar, if the other is a vector. */
void match_vector_sizes(Codegen *gen, Id *left, Id *right, bool relaxed);

/* The same value as a type that differs in layout only, or in holding bools as uints. */
Id emit_relayout(Codegen *gen, Id value, Id type);
bool can_copy_logically(const Codegen *gen, Id from, Id to);

/* access.c */

/* An `Access` is filled where it is, and never returned: the copy would stall the processor. */
void access_value(const Codegen *gen, Access *access, Id value);
void access_pointer(const Codegen *gen, Access *access, Id pointer);
void access_part(Codegen *gen, Access *access, Id index, uint32_t member);
void access_swizzle(Codegen *gen, Access *access, Swizzle swizzle);
Id access_result_type(Codegen *gen, const Access *access);

/* For a store to which the reference gives the alignment of the offsets and strides alone, or
 * without any that of a scalar. That is kept where it is true. */
void access_align_by_steps(const Codegen *gen, Access *access);
uint32_t largest_scalar_size(const Codegen *gen, Id type);

/* To what is left before any swizzle of several components. */
Id access_to_pointer(Codegen *gen, Access *access);

/* Likewise, for an instruction that accesses memory through it. */
Id access_to_operand(Codegen *gen, Access *access);

/* What a pointer without a swizzle leads to, as memory holds it. */
Id access_load_stored(Codegen *gen, Access *access);

/* `expr` is what the access stands for. */
Id access_load(Codegen *gen, Access *access, const Expr *expr);
void access_store(Codegen *gen, Access *access, Id value);

/* copy_loops.c; the functions that copy are for types that need it */

bool needs_copy_loop(const Codegen *gen, Id from, Id to);
void copy_in_loops(Codegen *gen, const Access *target, const Access *source);
void store_in_loops(Codegen *gen, const Access *target, Id value);
Id relayout_in_loops(Codegen *gen, Id value, Id type);

/* inverted_y.c */

/* `value` is what `position` stands for. */
Id negate_y(Codegen *gen, const Access *position, Id value);

/* nonuniform.c */

/* For a run-time index into an array of this type, which need not be a resource. */
void require_descriptor_indexing(Codegen *gen, TypeId type, bool is_nonuniform);

/* Takes `nonuniformEXT(operand)`. */
void emit_nonuniform(Codegen *gen, const Expr *expr, Access *access);

/* As `emit_access`, but a resource stays a pointer even inside `nonuniformEXT`. */
void emit_resource(Codegen *gen, const Expr *expr, Access *access);

/* argument_order.c */

/* For each argument, whether a later one may change what it names. NULL if none may. */
const bool *overwritten_arguments(Codegen *gen, const Expr *call);

/* Whether an argument may be evaluated ahead of those before it. */
bool may_evaluate_first(Codegen *gen, const Expr *call, uint32_t index);

/* For each mention of a temporary that has an `output`. */
void begin_converted_output(Codegen *gen, const Expr *temporary, Id variable);

/* Makes the next `emit_access` of this very node give the access, without evaluating anything. */
void keep_chosen_place(Codegen *gen, const Expr *expr, const Access *access);
bool take_chosen_place(Codegen *gen, const Expr *expr, Access *access);

/* memory_model.c */

/* Whether the type is or holds a buffer reference. */
bool holds_address(const Codegen *gen, Id type);
Id emit_load(Codegen *gen, Id pointer, uint64_t memory, uint32_t alignment);
void emit_store(Codegen *gen, Id pointer, Id value, uint64_t memory, uint32_t alignment);

/* Fills in the mask and its operands, and returns how many words that is. */
uint32_t memory_operands(Codegen *gen, Id pointer, uint64_t memory, uint32_t alignment,
                         bool is_store, uint32_t words[3]);
SpvScope memory_scope(Codegen *gen, uint64_t memory);

/* The scope of what names none; `device_scope` also declares what it needs. */
SpvScope default_scope(const Codegen *gen);
SpvScope device_scope(Codegen *gen);

/* Declare what the Vulkan memory model demands for a scope or semantics. */
void require_scope(Codegen *gen, uint32_t scope);
void require_semantics(Codegen *gen, uint32_t semantics);

/* expressions.c */

void emit_access(Codegen *gen, const Expr *expr, Access *access);
Id emit_value(Codegen *gen, const Expr *expr);

/* For an expression whose value is not wanted. */
void emit_effects(Codegen *gen, const Expr *expr);

/* Constructors and texture functions load a variable once if it is two arguments in a row. */
Id emit_argument_once(Codegen *gen, const Expr *call, uint32_t index, const Id *earlier);

/* conditionals.c */

bool can_select(const Codegen *gen, const Expr *expr);
void emit_conditional(Codegen *gen, const Expr *expr, Access *access);

/* paths.c */

void emit_variable(Codegen *gen, const Expr *expr, Access *access);
void emit_member(Codegen *gen, const Expr *expr, Access *access);
void emit_index(Codegen *gen, const Expr *expr, Access *access);
void emit_swizzle(Codegen *gen, const Expr *expr, Access *access);
Id emit_length(Codegen *gen, const Expr *expr);

/* operators.c */

typedef struct Value {
    Id id;
    TypeId type;
} Value;

Id emit_arithmetic(Codegen *gen, Operator op, TypeId result, Value left, Value right,
                   Traits traits);
Id emit_unary_arithmetic(Codegen *gen, Operator op, Value operand, Traits traits);

/* Applies a vector instruction to each column. `right` is 0 for one with a single operand. */
Id emit_by_columns(Codegen *gen, SpvOp opcode, Id type, Id left, Id right, Traits traits);

/* conversions.c */

Id emit_conversion(Codegen *gen, Value operand, TypeId result, Traits traits);

/* constructors.c */

Id emit_constructor(Codegen *gen, const Expr *expr);

/* statements.c */

/* An if-then-else whose header is completed last. */
typedef struct Branch {
    Block *header, *then_block, *else_block, *merge;
    Id condition;
    uint32_t control;
    uint32_t computed_count;
} Branch;

Branch begin_branch(Codegen *gen, Id condition, uint32_t control);
void begin_else(Codegen *gen, Branch *branch);
void end_branch(Codegen *gen, const Branch *branch);

/* Ends the block; whatever follows goes into one that nothing reaches. */
void emit_exit(Codegen *gen, SpvOp opcode, WordList operands);
void emit_statements(Codegen *gen, const Stmt *list);

/* functions.c */

bool is_passed_as_value(const Codegen *gen, const Variable *parameter);
void declare_function(Codegen *gen, const Function *function);
void emit_body(Codegen *gen, const Function *function, Block *start);
Id emit_call(Codegen *gen, const Expr *call);

/* Stores the value of `source` in a new variable of this type and precision, and loads it back. */
Id emit_copy_through(Codegen *gen, const Expr *source, Id value, Id type, const char *name,
                     bool relaxed);

/* mangling.c */

const char *mangled_name(const Codegen *gen, const Function *function);

/* builtin_calls.c */

typedef struct SwizzledOutput {
    Access target;
    Id temporary;
} SwizzledOutput;

/* A built-in's arguments: values, and pointers for what it writes or works on in place. */
typedef struct Arguments {
    Id *ids;
    uint64_t memory; /* of the first pointer */
    VECTOR(SwizzledOutput) swizzled;
} Arguments;

Arguments emit_arguments(Codegen *gen, const Expr *call);

/* Copies outputs that a swizzle kept from being written in place. */
void finish_arguments(Codegen *gen, const Arguments *arguments);
uint32_t opcode_for(const Lowering *lowering, TypeId type);
Id emit_builtin_call(Codegen *gen, const Expr *call);

/* What a built-in's row names as `lower`. They return 0 for a void function. */
#define DECLARE_LOWERING(name) Id lower_##name(Codegen *gen, const Expr *call);
LOWERING_HOOKS(DECLARE_LOWERING)
#undef DECLARE_LOWERING

/* widths.c */

/* For a call whose result is not of 32 bits. 0 if its instruction takes its arguments as they are.
 */
Id emit_with_32_bits(Codegen *gen, const Expr *call, const Id *ids);

/* atomics.c */

/* `operands` are the call's arguments after those that make up the pointer. */
Id emit_atomic(Codegen *gen, const Expr *call, SpvOp opcode, Id pointer, WordList operands,
               uint64_t memory);

/* `operands` are the pointer to the image, the coordinate and the sample. */
Id emit_texel_pointer(Codegen *gen, Id texel_type, WordList operands);

/* images.c */

Id emit_image_access(Codegen *gen, const Expr *call, const Arguments *arguments);
uint32_t texel_extension_mask(const Codegen *gen, TypeId image);

/* Emits an instruction that returns a residency code and a texel, and stores the texel. */
Id emit_sparse(Codegen *gen, SpvOp opcode, WordList operands, Id texel_pointer, bool relaxed);

/* intrinsics.c */

Id intrinsic_type(Codegen *gen, TypeId type);
Id emit_intrinsic_call(Codegen *gen, const Expr *call);
void decorate_intrinsically(Codegen *gen, Id target, int32_t member, const Qualifiers *qualifiers);
void declare_intrinsic_requirements(Codegen *gen);

/* modes.c */

/* The stage's capabilities and execution modes. */
void declare_modes(Codegen *gen);
void execution_mode(Codegen *gen, WordList mode);

/* limits.c; each reports what it refuses */

typedef enum PartwiseWork { PARTS_STORED, PARTS_REBUILT, PARTS_COMPARED } PartwiseWork;

/* Whether a value of the type can be handled part by part. */
bool may_take_apart(Codegen *gen, Id type, PartwiseWork work);
bool may_follow_references(Codegen *gen);
bool module_is_within_limits(Codegen *gen);
void check_variable_counts(Codegen *gen);
RARELY_CALLED void report_control_depth(Codegen *gen);

enum { MAX_CONTROL_DEPTH = 1023 };

static inline void enter_control_flow(Codegen *gen)
{
    if (gen->control_depth++ == MAX_CONTROL_DEPTH)
        report_control_depth(gen);
}

#endif
