/* Declarations, and the unit that holds them. Linking merges a stage's units into one. */
#ifndef GLSPV_AST_UNIT_H
#define GLSPV_AST_UNIT_H

#include "ast/compilation.h"
#include "ast/stmt.h"
#include "lang/extensions.h"

/* f(x), where an `out` parameter has another type than x, is (f(t), x = t). */
typedef struct ConvertedOutput {
    const Expr *call;
    const Expr *copy; /* x = t */
} ConvertedOutput;

struct Variable {
    const Name *name; /* NULL for an anonymous block or an unnamed parameter */
    TypeId type;
    Location location;
    Location block_start; /* the first qualifier, if it is declared with a block */
    uint32_t index;       /* dense over a compilation, for side arrays */
    bool is_used;         /* named by an expression, reachable or not */
    bool is_declared;     /* by the shader; a built-in that it did not redeclare is not */
    bool is_listed;       /* in its unit's `globals` */
    bool is_requalified;  /* as by `invariant name;` */
    bool is_zero_initialized;
    bool is_computed; /* its `specialization` takes instructions of a function */
    bool
        may_be_local; /* a global with qualifiers but no storage or precision; see lower/quirks.c */
    Qualifiers qualifiers;
    const Scalar *value; /* of a constant or an initialized uniform; a specialized one's default */
    const Expr *specialization; /* what a specialization constant without an id is made of */
    Expr *heap_offset;          /* the bytes that precede it in a descriptor heap, or NULL for 0 */
    const ConvertedOutput *output; /* of a temporary that takes the place of an argument */
};

typedef enum Direction { DIRECTION_IN = 1, DIRECTION_OUT = 2, DIRECTION_INOUT = 3 } Direction;

typedef enum ParameterFlag {
    PARAMETER_BY_POINTER = 1 << 0, /* the callee works on the argument's own memory */
    PARAMETER_CONSTANT = 1 << 1,   /* the argument must be a constant expression */
    PARAMETER_LITERAL = 1 << 2     /* and its value goes into the instruction as a literal */
} ParameterFlag;

typedef struct Parameter {
    TypeId type;
    uint8_t direction;
    uint8_t precision;
    uint8_t flags;
    uint64_t memory; /* QUALIFIERS_MEMORY */
} Parameter;

/* What overload resolution needs of a function, built in or not. */
typedef struct Signature {
    TypeId result;
    uint8_t result_precision;
    bool is_variadic;
    uint32_t parameter_count;
    const Parameter *parameters;
} Signature;

bool signature_takes_exactly(const TypeTable *table, const Signature *signature,
                             const TypeId *types, uint32_t count);

/* spirv_instruction(...) of GL_EXT_spirv_intrinsics. */
typedef struct SpirvInstruction {
    const Name *set; /* of extended instructions, or NULL */
    uint32_t opcode;
} SpirvInstruction;

/* One spirv_decorate or spirv_execution_mode, of any form. */
typedef struct SpirvAnnotation {
    uint32_t number;
    SpirvOperandForm form;
    Expr **operands;
    uint32_t operand_count;
} SpirvAnnotation;

typedef VECTOR(SpirvAnnotation) SpirvAnnotations;

typedef struct SpirvQualifiers {
    uint32_t storage_class; /* with STORAGE_SPIRV */
    SpirvAnnotations decorations;
} SpirvQualifiers;

typedef struct CallSite {
    Function *callee;
    Location location;
} CallSite;

struct Function {
    Signature signature; /* first, so that a resolved signature leads back to its function */
    const Name *name;
    Location location;
    Location parameters_end, body_end; /* the ')' and the '}' of its definition */
    uint32_t index;                    /* dense over a compilation, for side arrays */
    bool is_defined, has_prototype;
    bool names_result_precision;
    uint8_t returned_precision; /* the definition's; the signature has the first declaration's */
    uint64_t result_flags;      /* QUALIFIER_PRECISE, QUALIFIER_NONUNIFORM */
    Variable **parameters;      /* of the definition, or else of the first prototype */
    Stmt *body;                 /* a list */
    VECTOR(CallSite) calls;
    const SpirvInstruction *instruction;
    const Attributes *attributes;
    Function *next_overload, *first_overload; /* the one declared before it, and before all */
    const Signature
        *written_signature; /* if linking has changed `signature`; it names the function */
};

/* What pragmas, attributes and mere use say about the whole shader. */
typedef enum UnitFlag {
    UNIT_STORAGE_BUFFER_CLASS = 1 << 0,
    UNIT_VULKAN_MEMORY_MODEL = 1 << 1,
    UNIT_VARIABLE_POINTERS = 1 << 2,
    UNIT_REPLICATED_COMPOSITES = 1 << 3,
    UNIT_INVARIANT_ALL = 1 << 4,
    UNIT_PHYSICAL_ADDRESSES = 1 << 5,
    UNIT_TRANSFORM_FEEDBACK = 1 << 6,
    UNIT_MULTIPLE_STREAMS = 1 << 7,
    UNIT_WRITES_DEPTH = 1 << 8,
    UNIT_WRITES_STENCIL = 1 << 9,
    UNIT_HAS_PRECISE = 1 << 10,
    UNIT_REDECLARES_FRAG_COORD = 1 << 11,
    UNIT_SUBGROUP_UNIFORM_CONTROL_FLOW = 1 << 12,
    UNIT_MAXIMALLY_RECONVERGES = 1 << 13,
    UNIT_64_BIT_INDEXING = 1 << 14,
    UNIT_PROMOTE_UINT32_INDICES = 1 << 15,
    UNIT_GEOMETRY_PASSTHROUGH = 1 << 16,
    UNIT_HAS_COHERENT = 1 << 17,            /* or volatile */
    UNIT_HAS_VULKAN_SEMANTICS = 1 << 18,    /* or scopes, which only that memory model has */
    UNIT_PASSES_HEAP_DESCRIPTORS = 1 << 19, /* to a function of its own; set at link time */
    UNIT_HOLDS_Y_INVERTED = 1 << 20,        /* see lower/invert_y.c */
    UNIT_IS_MERGED = 1 << 21,               /* of several, by linking */
    UNIT_INVERTS_Y = 1 << 22                /* as its options ask */
} UnitFlag;

enum { MAX_FEEDBACK_BUFFERS = 15 };

typedef struct FeedbackBuffer {
    bool has_stride; /* linking gives every buffer in use one */
    uint32_t stride;
} FeedbackBuffer;

typedef struct Unit {
    Dialect dialect;
    Location start;            /* of its source */
    ExtensionState extensions; /* as at the end of the source */
    uint32_t flags;
    uint32_t memory_model_requests; /* by pragmas and by types that imply it; -g records each */
    Location memory_model_cause;    /* the first of those, or of the scopes that need it */
    Location workgroup_location;    /* where its size is first declared */
    Modes modes;
    FeedbackBuffer feedback[MAX_FEEDBACK_BUFFERS];
    VECTOR(Variable *) globals;   /* those the shader declares or redeclares, in that order */
    VECTOR(Variable *) builtins;  /* the built-in variables it names, redeclared or not */
    StmtList initializers;        /* of globals */
    VECTOR(CallSite) calls;       /* made by the initializers */
    VECTOR(Function *) functions; /* definitions in source order; linking drops the uncalled */
    VECTOR(Expr *) heap_offsets;  /* the values of layout(heap_offset = ...) */
    Function *entry_point;
    VECTOR(const Name *) spirv_extensions;
    Words spirv_capabilities;
    SpirvAnnotations spirv_execution_modes;
    uint32_t first_variable_index, first_function_index;
} Unit;

/* For side arrays of one unit before linking, which need no room for those of the units before. */
static inline uint32_t unit_variable_slot(const Unit *unit, const Variable *variable)
{
    return variable->index - unit->first_variable_index;
}

static inline uint32_t unit_function_slot(const Unit *unit, const Function *function)
{
    return function->index - unit->first_function_index;
}

Variable *variable_new(Compilation *compilation, const Name *name, TypeId type, Location location);

static inline bool variable_is_resource(const Variable *variable)
{
    return storage_is_resource(variable->qualifiers.storage);
}

static inline bool variable_is_specialized(const Variable *variable)
{
    return variable->qualifiers.storage == STORAGE_CONST &&
           (variable->specialization ||
            layout_has(&variable->qualifiers.layout, LAYOUT_CONSTANT_ID));
}

/* Whether its uses may take the short way, with nothing to check. */
static inline bool variable_is_plain_local(const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    return SHORT_WAYS && qualifiers->storage == STORAGE_LOCAL && !qualifiers->flags &&
           !qualifiers->builtin;
}

/* What the address in a buffer reference to this block is a multiple of. */
static inline uint32_t reference_alignment(const StructType *block)
{
    enum { DEFAULT_ALIGNMENT = 16 };
    const Layout *layout = &block->qualifiers.layout;
    return layout_has(layout, LAYOUT_REFERENCE_ALIGN) ? layout->values[LAYOUT_REFERENCE_ALIGN]
                                                      : DEFAULT_ALIGNMENT;
}

/* One of `Contents`. Such a type counts as a handle, whatever its block holds. */
enum { CONTAINS_BUFFER_TYPE = 1 << 30 };

/* A block declared with layout(buffer_type). Its values are descriptors in a heap. */
static inline bool type_is_buffer_type(const TypeTable *types, TypeId type)
{
    return type_is_struct(type) &&
           qualifiers_have(&type_struct_info(types, type)->qualifiers, QUALIFIER_BUFFER_TYPE);
}

/* An index of a unit's globals that have locations, which catches up as they are declared. A zeroed
 * one is ready. */
typedef struct LocatedGlobals {
    HashIndex index;
    uint32_t seen_count;
} LocatedGlobals;

/* The first ray payload, callable data or the like at this location, or NULL. */
const Variable *unit_find_located(Arena *arena, LocatedGlobals *located, const Unit *unit,
                                  Storage storage, uint32_t location);

/* Whether the stage sees an input or output once per vertex or primitive, so that its outer array
 * dimension takes no locations. */
bool qualifiers_are_arrayed_io(const Qualifiers *qualifiers, Stage stage);

#endif
