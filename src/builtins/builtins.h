/* Built-in functions, variables and constants. They are declared in `definitions/`, compiled to
 * constant tables, and looked up by name when a shader first mentions one. */
#ifndef GLSPV_BUILTINS_BUILTINS_H
#define GLSPV_BUILTINS_BUILTINS_H

#include "ast/clone.h"
#include "builtins/hooks.h"

enum { NO_CAPABILITY = 0x7FFFFFFF, NO_SPIRV_BUILTIN = 0x7FFFFFFF };

/* A capability or SPIR-V extension that a module must declare to use a built-in. */
typedef struct Requirement {
    uint32_t capability;   /* or NO_CAPABILITY */
    const char *extension; /* or NULL */
    StageMask stages;      /* it applies in these stages, */
    uint32_t from_spirv;   /* from this version on, */
    uint32_t before_spirv; /* and before this one */
    bool on_use;           /* for a block member, only once the member is accessed */
} Requirement;

typedef struct Requirements {
    const Requirement *items;
    uint32_t count;
} Requirements;

/* A built-in can be visible in a version and yet not permitted there without an extension. */
typedef struct Permission {
    Since core;               /* from where it needs no extension */
    ExtensionList extensions; /* before that; NULL if being visible is enough */
} Permission;

typedef enum OperandKind {
    OPERAND_ARGUMENT, /* `value` is its index */
    OPERAND_UINT,     /* the id of a constant */
    OPERAND_INT,
    OPERAND_BOOL,
    OPERAND_LITERAL,      /* a word */
    OPERAND_DEVICE_SCOPE, /* the uint constant Device; QueueFamily in the Vulkan memory model */
    OPERAND_TASK_PAYLOAD, /* the taskPayloadSharedEXT variable; nothing if there is none */
    /* A uint constant made from the constant argument `value`, once that is evaluated: */
    OPERAND_SCOPE,
    OPERAND_SEMANTICS, /* ORed with the argument after it */
    /* What takes the place of the constant argument `value`: */
    OPERAND_BOOL_AS_INT,         /* the int constant 0 or 1 */
    OPERAND_RAY_PAYLOAD,         /* the variable of that storage at that location */
    OPERAND_CALLABLE_DATA,       /* likewise */
    OPERAND_HIT_OBJECT_ATTRIBUTE /* likewise */
} OperandKind;

/* The storage that an operand which names a location looks in. */
static inline Storage operand_storage(OperandKind kind)
{
    if (kind == OPERAND_RAY_PAYLOAD)
        return STORAGE_RAY_PAYLOAD;
    return kind == OPERAND_CALLABLE_DATA ? STORAGE_CALLABLE_DATA : STORAGE_HIT_OBJECT_ATTRIBUTE_NV;
}

typedef struct OperandTemplate {
    OperandKind kind;
    uint32_t value;
} OperandTemplate;

/* How a call becomes SPIR-V. The arguments are evaluated, the result type is made, then the
 * template's constants from left to right, then the instruction. A `hook` replaces all that, and
 * may read the other fields. */
typedef struct Lowering {
    LoweringHook hook;   /* or LOWER_NONE */
    const char *set;     /* of extended instructions; NULL for a core instruction */
    uint16_t opcodes[4]; /* by the ScalarClass of the first argument; the first if it has none */
    bool splats;         /* scalar arguments are first widened to the vector arguments' size */
    bool ends_block;
    bool per_component; /* a vector first argument is taken apart, an instruction a component */
    bool stores_result; /* the last parameter is no operand; the result is stored to it */
    const OperandTemplate *operands; /* NULL for just the arguments, in order */
    uint32_t operand_count;
    Requirements requirements;
} Lowering;

/* Where the precision of a call comes from, when its result declares none. */
typedef enum PrecisionRule {
    PRECISION_OF_ALL_ARGUMENTS,
    PRECISION_OF_FIRST_ARGUMENT,
    PRECISION_OF_FIRST_TWO_ARGUMENTS,
    PRECISION_OF_NO_ARGUMENT,
    PRECISION_OF_RESULT_ALONE, /* the result's is that of all arguments, the operation's highp */
    PRECISION_OF_IMAGE /* the operation's is that of all arguments, the result's the image's */
} PrecisionRule;

/* One line of a definition file, or one form of a texture or image function. */
typedef struct BuiltinFunction {
    const char *name;
    Permission permission;
    ExtensionList also_needs; /* one of these too, as for a subgroup operation on int8_t */
    PrecisionRule precision_rule;
    FoldHook fold;     /* or FOLD_NONE */
    CheckHook check;   /* or CHECK_NONE */
    ResultHook result; /* or RESULT_NONE; for a type that no pattern can describe */
    Lowering lowering;
    uint32_t form; /* for the hooks, such as a texture function's TextureForm bits */
} BuiltinFunction;

typedef struct BuiltinOverload {
    Signature signature; /* first, so that a resolved signature leads back to its overload */
    const BuiltinFunction *function;
    uint64_t parts; /* of a texture function; see `texture_part` */
} BuiltinOverload;

/* Whether a call is known to do nothing but return a value. */
bool builtin_only_gives_value(const BuiltinOverload *overload);

typedef VECTOR(const Signature *) Signatures;

/* All the overloads of one name. */
typedef struct BuiltinFamily BuiltinFamily;

/* NULL unless the dialect sees a function of this name. */
const BuiltinFamily *builtin_find_family(const Dialect *dialect, const Name *name);

/* The visible overload whose parameters have just the arguments' types, or NULL. */
const BuiltinOverload *builtin_match_exactly(Compilation *compilation, const Dialect *dialect,
                                             const BuiltinFamily *family, const TypeId *arguments,
                                             uint32_t argument_count);

/* Appends the signature of every visible overload that takes so many arguments. Where a parameter
 * stands for a whole kind of type, such as any image, it takes its argument's type or leaves the
 * overload out. */
void builtin_list_candidates(Compilation *compilation, const Dialect *dialect,
                             const BuiltinFamily *family, const TypeId *arguments,
                             uint32_t argument_count, Signatures *candidates);

typedef enum BuiltinVariableFlag {
    BUILTIN_REDECLARABLE = 1 << 0,          /* on its own, with other qualifiers or a size */
    BUILTIN_LISTED_WITH_EXTENSION = 1 << 1, /* a member that a module omits unless requested */
    BUILTIN_ALWAYS_LISTED = 1 << 2,         /* in the module even when unused, as gl_VertexID */
    BUILTIN_TRANSPOSED = 1 << 3,            /* the module's variable is its transpose */
    BUILTIN_BALLOT_MASK = 1 << 4,           /* a uint64_t whose variable in the module is a uvec4 */
    BUILTIN_VOLATILE_FROM_1_6 = 1 << 5      /* decorated Volatile from that version of SPIR-V */
} BuiltinVariableFlag;

typedef struct BuiltinVariable {
    const char *name;
    Permission permission;
    uint32_t spirv_builtin; /* SpvBuiltIn, or NO_SPIRV_BUILTIN for constants and blocks */
    uint32_t flags;
    Limit size_limit; /* of an unsized array; LIMIT_COUNT for none */
    Requirements requirements;
} BuiltinVariable;

/* Makes the variable or constant of this name; for a member of an anonymous block, the block.
 * It and its members have `qualifiers.builtin` set, constants have `value`, and precisions are as
 * declared. Per-vertex arrays such as gl_in are unsized. NULL if the dialect sees no such name. */
Variable *builtin_make_variable(Compilation *compilation, const Dialect *dialect, const Name *name);

/* Likewise, by a block's own name (gl_PerVertex) and its storage, for redeclaring it. */
Variable *builtin_make_block(Compilation *compilation, const Dialect *dialect, const Name *name,
                             Storage storage);

/* The struct type of this name (gl_DepthRangeParameters), or TYPE_ERROR. */
TypeId builtin_make_struct(Compilation *compilation, const Dialect *dialect, const Name *name);

/* The names of the variables, constants, blocks and structs of all dialects, then NULL. */
const char *builtin_variable_name(uint32_t index);

/* The variables with BUILTIN_ALWAYS_LISTED that the dialect sees: their names, then NULL. */
const char *builtin_always_listed(const Dialect *dialect, uint32_t index);

BuiltinCloners builtin_cloners(void);

#endif
