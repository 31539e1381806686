/* The optimizer's form of a module. Types, constants and instructions are all nodes that point
 * straight at their operands. A function is a list of nodes in which a selection, switch or loop is
 * one node with a list for each arm. What follows a construct in its list is its merge block.
 *
 * Every list ends in a jump or a terminator, and a jump leads only to a block of a construct that
 * encloses it. The phis of a block come first in it, with an operand for each jump. */
#ifndef GLSPV_SPIRV_OPT_IR_H
#define GLSPV_SPIRV_OPT_IR_H

#include "base/hash_index.h"
#include "spirv/grammar/operands.h"
#include "spirv/opt/optimize.h"

/* The operations that are no opcode of SPIR-V. */
enum {
    IR_LITERAL = 0xF000, /* an operand that is a plain word */
    IR_IF,               /* condition, selection control */
    IR_SWITCH,           /* selector, selection control */
    IR_LOOP,             /* loop control and its parameters */
    IR_JUMP,             /* with a condition, it is not the last of its list */
    IR_ALIAS,            /* stands for its operand, until the next sweep */
    IR_FACT,             /* from here to the end of the list, its operand is known */
    IR_UNKNOWN_MEMORY,   /* a version of memory about which nothing is known */
    IR_GLSL = 0xF100,    /* plus an instruction of GLSL.std.450 */
    IR_DEBUG = 0xF200,   /* plus an instruction of NonSemantic.Shader.DebugInfo */
    IR_SET_SIZE = 0x100
};

#define GLSL_OP(name) (IR_GLSL + GLSLstd450##name)
#define DEBUG_OP(name) (IR_DEBUG + NonSemanticShaderDebugInfoDebug##name)

enum {
    /* Of an operation, from opcodes.def. One with none of these has any effect. */
    REMOVABLE = 1 << 0,    /* it may go if its result is unused */
    LOCAL_REPEAT = 1 << 1, /* it gives the same again, up to the next branch or effect */
    PURE = 1 << 2,         /* its result follows from its operands */
    SPECULATABLE = 1 << 3, /* it is cheap, and harmless whatever its operands are */
    LANEWISE = 1 << 4,     /* each component follows from the same component of the operands */
    COMMUTATIVE = 1 << 5,
    TRAITS = (1 << 6) - 1,

    /* The decorations of a value. */
    RELAXED = 1 << 6,
    NO_CONTRACTION = 1 << 7,
    NON_UNIFORM = 1 << 8,
    DECORATED = 1 << 9, /* it has others, whose meaning the optimizer does not know */
    DECORATIONS = RELAXED | NO_CONTRACTION | NON_UNIFORM | DECORATED,

    /* Of a pointer or its type. */
    VOLATILE = 1 << 10,
    COHERENT = 1 << 11, /* it may change at any time, but an unused load may go */
    READ_ONLY = 1 << 12,
    ALIASED = 1 << 13,
    QUALIFIERS = VOLATILE | COHERENT | READ_ONLY | ALIASED,

    GLOBAL = 1 << 14, /* it is outside all functions, or is a function */
    KEPT = 1 << 15,   /* a global that is written though nothing mentions it */
    IS_TYPE = 1 << 16,
    OPAQUE = 1 << 17,       /* a type whose values may not go through a phi */
    STORAGE_ONLY = 1 << 18, /* a narrow type that the module may only load, store and convert */

    NEGATED = 1 << 19,  /* a jump that is taken when its condition is false */
    INLINED = 1 << 20,  /* a call that the next copy is to replace */
    CLOSED = 1 << 21,   /* the walk has left its list, so it may no longer dominate */
    ESCAPES = 1 << 22,  /* it is used after its list has closed */
    HAS_PART = 1 << 23, /* a pointer into a variable that the survey follows */
    IN_PART = 1 << 24,  /* such a pointer that goes deeper than its part */
    PROMOTED = 1 << 25, /* a variable to take apart, or a pointer parameter to pass by value */
    KNOWN_TRUE = 1 << 26,
    KNOWN_FALSE = 1 << 27,
    UNSEEN_OUTSIDE = 1 << 28 /* a global variable that only this module can read */
};

typedef struct Node Node;
typedef struct Block Block;
typedef struct Construct Construct;
typedef struct Function Function;
typedef struct Jump Jump;
typedef struct Part Part;

/* The kind of the scalars that the optimizer can compute with. */
typedef enum Scalar { NO_SCALAR, SCALAR_BOOL, SCALAR_SIGNED, SCALAR_UNSIGNED, SCALAR_FLOAT } Scalar;

enum { MAX_LANES = 4 };

typedef struct Shape {
    uint32_t length; /* how many members a composite has, if that is known */
    uint16_t scalar; /* of a scalar or vector */
    uint16_t width;
} Shape;

/* Something whose value changes along the code, and becomes phis where paths join. */
typedef struct Slot {
    Node *value; /* NULL while it is undefined */
    Node *type;  /* NULL for a version of memory */
    Part *part;
    uint32_t flags;     /* the decorations of its phis */
    uint32_t logged_at; /* where in the trail its last entry was made */
    uint32_t incoming;  /* during a join, where its values are */
} Slot;

struct Node {
    uint16_t op, count;
    uint32_t flags;
    uint32_t id; /* in the output; a literal's word */
    union {
        uint32_t live;    /* in the sweep: a bit for each member that is needed */
        uint32_t ordinal; /* from the survey on: its place in the function */
    };
    uint32_t source;   /* the id in the input whose names and decorations it has */
    uint32_t position; /* in `Module.positions` */
    Node *type;        /* `Module.none` if it has no result */
    Node *next;
    union {
        Node *copy;   /* what it has become in the copy; a global is its own */
        Node *parent; /* in the sweep: the construct that it needs */
    };
    union {
        uint64_t bits; /* of a scalar constant, without sign extension; a bool is one too */
        Shape shape;
        Node *version; /* of a load or store: the write before it */
        Node *stores;  /* in the sweep: links a variable's stores */
        Slot *slot;    /* of a phi, or a value that escapes */
        Part *part;
        Construct *construct;
        Jump *jump;
        Function *function;
        const uint32_t *words; /* of a string or import */
    };
    Node *args[];
};

struct Jump {
    Block *target;
    Node *node; /* NULL for the way into a loop or a case */
    Jump *next;
    uint32_t index; /* among the operands of the target's phis */
    uint32_t change_count;
    struct Change *changes;
};

struct Block {
    Node *code; /* NULL in a merge block, whose code follows its construct */
    Construct *owner;
    Jump *jumps;
    uint32_t jump_count;
    bool has_early_jump;   /* one that is not the end of an arm of its own construct */
    struct Target *target; /* in the copy: where its jumps go, or NULL if they just carry on */
    uint32_t label;        /* in the output */
    uint32_t *predecessors;
};

typedef struct Case {
    uint64_t value;
    uint32_t arm;
} Case;

enum { ARM_THEN, ARM_ELSE };
enum { ARM_BODY, ARM_CONTINUE };

/* A loop's continue arm ends in the one jump to its body, which a conditional jump to the merge
 * block may precede. An arm of a switch may end in a jump to the next. A switch without cases is a
 * scope: it is there to be left early. */
struct Construct {
    Node *node;
    Block merge;
    Block *arms;
    Case *cases;
    uint32_t arm_count, case_count, default_arm;
    /* What the survey finds in a loop. */
    uint32_t size, first_write, write_count, memory_written;
    uint32_t continue_operand; /* in the output: where its OpLoopMerge names the continue target */
};

/* A local variable, or a member of one that is accessed on its own. */
struct Part {
    Slot slot;
    Node *variable; /* the whole */
    Part *parent;
    Part *members; /* as many as its type has, or NULL if it is one value */
    bool stays_in_memory, is_written, has_many_users;
    Node *home;                /* in the copy: the variable that holds it, if it stays in memory */
    Node *table;               /* the constant that every write stores */
    Part *bound;               /* in the copy: what an inlined parameter points at */
    struct Declared *declared; /* in the copy: the source variables that it holds */
    Function *user;            /* of a Private variable */
};

struct Function {
    Node *node;
    VECTOR(Node *) parameters;
    Node *variables;
    Node *code; /* NULL if it is imported */
    VECTOR(Function *) mentions;
    uint32_t start; /* in the input's words */
    bool is_entry_point, is_exported;
    bool is_callback; /* an instruction other than a call names it */

    /* What the survey finds. */
    VECTOR(Part *) writes; /* in order, so that a loop has a range of them */
    uint32_t callers, callers_seen;
    uint32_t size, depth; /* with the calls that are inlined */
    uint32_t memory_written;
    bool returns_early, may_not_return, has_effects;
    bool is_inlined, needs_body, is_reached;
};

/* Where in the source an instruction is. */
typedef struct Position {
    Node *line, *debug_line, *scope, *inlined_at;
} Position;

/* A name or a decoration of the input. */
typedef struct Note {
    uint32_t start; /* in the input's words */
    uint32_t next;
} Note;

/* Whether a name or decoration may have ids beside its target. The decoration's number decides, as
 * it does in the grammar, even where the instruction should have been OpDecorateId. */
static inline bool note_may_hold_ids(const uint32_t *instruction)
{
    SpvOp op = instruction_opcode(instruction);
    if (op == SpvOpName || op == SpvOpMemberName)
        return false;
    bool is_of_member = op == SpvOpMemberDecorate || op == SpvOpMemberDecorateIdEXT ||
                        op == SpvOpMemberDecorateString;
    uint32_t decoration = instruction[is_of_member ? 3 : 2];
    return decoration == SpvDecorationUniformId || decoration >= SpvDecorationAlignmentId;
}

typedef struct InputId {
    Node *node;
    uint32_t first_note;
    uint32_t flags;
} InputId;

/* Finds the node that equals another. */
typedef struct NodeTable {
    HashIndex index;
    VECTOR(Node *) nodes;
} NodeTable;

/* The deepest nesting of constructs and inlined calls. It bounds the stack, and leaves room below
 * SPIR-V's own limit for the scopes that unrolling adds. */
enum { MAX_NESTING = 320, SMALL_LITERALS = 16 };

typedef enum Outcome { OPTIMIZED, LEFT_ALONE, DAMAGED } Outcome;

typedef struct Module {
    Arena *arena;
    OptimizerOptions options;
    Text *fault;
    jmp_buf unwind; /* takes an Outcome */
    Words input;
    InputId *ids;
    VECTOR(Note) notes;
    Words preamble; /* where the instructions start that are copied from the input */

    Node *none;
    Node *globals, **globals_end;
    VECTOR(Node *) variables; /* those that are UNSEEN_OUTSIDE */
    VECTOR(Function *) functions;
    VECTOR(Position) positions;
    NodeTable interned;
    Node *small_literals[SMALL_LITERALS];
    Node *glsl_set, *debug_set;
    bool has_loops;
    bool has_float_controls; /* the rounding or flushing is not the one that the rules assume */

    uint64_t fuel;     /* the work that may still be done */
    uint64_t growth;   /* the nodes that inlining and unrolling may still add */
    bool is_unsettled; /* this round has left something for another */
} Module;

typedef enum Hindrance {
    UNKNOWN_FEATURE,
    UNUSUAL_FLOW,
    UNUSUAL_VALUE,
    TOO_DEEP,
    TOO_LARGE
} Hindrance;

/* The module is beyond the optimizer, and is passed on as it is. */
_Noreturn void leave_alone(Module *m, Hindrance hindrance);
/* For damage that shows only after the reading. */
_Noreturn void refuse_misfit(Module *m);
/* `predicate` completes "the instruction at word N". */
_Noreturn void refuse(Module *m, const uint32_t *instruction, const char *predicate);

static inline void spend(Module *m, size_t work)
{
    if (work > m->fuel)
        leave_alone(m, TOO_LARGE);
    m->fuel -= work;
}

uint32_t traits_of(uint32_t op);

/* Its operands are left to fill in. */
static inline Node *new_node(Module *m, uint32_t op, Node *type, uint32_t count)
{
    spend(m, 1 + count / 4);
    Node *node = arena_allocate(m->arena, sizeof(Node) + count * sizeof(Node *));
    memset(node, 0, sizeof *node);
    node->op = (uint16_t)op;
    node->count = (uint16_t)count;
    node->type = type;
    return node;
}

Construct *new_construct(Module *m, Node *node, uint32_t arm_count);
Jump *new_edge(Module *m, Block *target);
/* `condition` may be NULL. */
Node *new_jump(Module *m, Block *target, Node *condition, bool is_negated);

/* The place in the table of the node that equals `node`. If there is none, `node` is added. */
Node **find_equal(Arena *arena, NodeTable *table, Node *node);

static inline bool is_construct(const Node *node)
{
    return node->op >= IR_IF && node->op <= IR_LOOP;
}

static inline bool is_jump_to(const Node *node, const Block *target)
{
    return node->op == IR_JUMP && node->jump->target == target;
}

static inline bool is_chain(const Node *node)
{
    return node->op == SpvOpAccessChain || node->op == SpvOpInBoundsAccessChain;
}

static inline bool describes_variable(const Node *node)
{
    return node->op == DEBUG_OP(Value) || node->op == DEBUG_OP(Declare);
}

static inline Node *first_of_block(const Block *block)
{
    return block == &block->owner->merge ? block->owner->node->next : block->code;
}

/* Whether a loop's continue arm simply follows the end of its body. */
static inline bool continues_straight(const Construct *loop)
{
    const Block *continuing = &loop->arms[ARM_CONTINUE];
    return continuing->jump_count == 1 && !continuing->has_early_jump;
}

/* The terminators that leave the function, or the whole invocation. */
bool is_terminator(uint32_t op);

/* The variable or other pointer that a chain of accesses starts from. */
static inline Node *root_of(Node *pointer)
{
    while (is_chain(pointer))
        pointer = pointer->args[0];
    return pointer;
}

#endif
