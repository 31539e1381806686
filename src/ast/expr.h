/* Typed expressions. Sema builds them with every conversion spelled out and constants folded.
 *
 * A chain such as a + b + c + ... nests to the left without limit, so passes walk `left` in a
 * loop. Any other nesting is bounded by the parser. */
#ifndef GLSPV_AST_EXPR_H
#define GLSPV_AST_EXPR_H

#include "types/type_table.h"

typedef struct Expr Expr;
typedef struct Variable Variable;
typedef struct Function Function;

typedef enum ExprKind {
    EXPR_ERROR,     /* already reported; its type is TYPE_ERROR */
    EXPR_CONSTANT,  /* constant */
    EXPR_STRING,    /* string */
    EXPR_VARIABLE,  /* variable */
    EXPR_UNARY,     /* op, operand */
    EXPR_CONVERT,   /* operand, whose components change kind, or which changes its family or use */
    EXPR_LENGTH,    /* operand, whose length is not known before run time */
    EXPR_MEMBER,    /* operand, member; the operand may be a buffer reference */
    EXPR_SWIZZLE,   /* operand, swizzle; of a vector, and with two components or more */
    EXPR_INDEX,     /* left[right]; `v.x` is v[0] */
    EXPR_BINARY,    /* op, left, right */
    EXPR_ASSIGN,    /* op (OP_NONE for a plain one), left, right */
    EXPR_COMMA,     /* left, right */
    EXPR_SELECT,    /* condition, if_true, if_false */
    EXPR_CONSTRUCT, /* arguments, already converted to the component or member types */
    EXPR_CALL,      /* function, arguments */
    EXPR_BUILTIN,   /* builtin, arguments */
    EXPR_FUNCTION   /* function, named as an argument of a built-in */
} ExprKind;

typedef enum Operator {
    OP_NONE,
    OP_NEGATE,
    OP_LOGICAL_NOT,
    OP_BIT_NOT,
    OP_PRE_INCREMENT,
    OP_PRE_DECREMENT,
    OP_POST_INCREMENT,
    OP_POST_DECREMENT,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_BIT_AND,
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_LESS,
    OP_GREATER,
    OP_LESS_EQUAL,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LOGICAL_AND,
    OP_LOGICAL_OR,
    OP_LOGICAL_XOR,
    OP_COPY, /* nonuniformEXT(operand) */
    OP_COUNT
} Operator;

static inline bool operator_is_shift(Operator op)
{
    return op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
}

typedef enum ExprFlag {
    EXPR_IS_SPECIALIZED = 1 << 0, /* a constant whose value the application may change */
    EXPR_IS_LITERAL = 1 << 1,     /* a constant that was written out */
    EXPR_IS_PRECISE = 1 << 2,     /* must not be contracted; set at link time */
    EXPR_IS_NONUNIFORM = 1 << 3,
    EXPR_IS_INITIALIZER = 1 << 4, /* an assignment that is part of a declaration */
    EXPR_IS_TRUNCATION = 1 << 5,  /* a conversion that must narrow and change sign in one step */
    EXPR_IS_SWIZZLED_SCALAR = 1 << 6, /* a constructor that was written as `x.xxx` */
    EXPR_IS_BRANCH = 1 << 7           /* a `?:` whose type the target's OpSelect cannot take */
} ExprFlag;

typedef struct Swizzle {
    uint8_t count;
    uint8_t components[4];
} Swizzle;

struct Expr {
    uint8_t kind;
    uint8_t op;
    uint8_t flags;
    uint8_t precision : 4;           /* of the result */
    uint8_t operation_precision : 4; /* where it differs, as for a comparison; else none */
    TypeId type;
    Location location; /* of the operator, name or literal */
    Range range;
    uint32_t argument_count;
    union {
        struct {
            const Scalar *values; /* every component, flattened */
            const Expr *original; /* what was folded; NULL for a literal */
        } constant;
        const Name *string;
        Expr *operands[3]; /* those below, of any kind that has no `arguments` */
        Variable *variable;
        struct {
            Expr *operand;
            union {
                uint32_t member;
                Swizzle swizzle;
                bool is_constructor; /* a conversion that was written out */
            };
        };
        struct {
            Expr *left, *right;
        };
        struct {
            Expr *condition, *if_true, *if_false;
        };
        struct {
            Expr **arguments;
            union {
                Function *function;
                const struct BuiltinOverload *builtin;
            };
        };
    };
};

static inline Expr *expr_new(Arena *arena, ExprKind kind, TypeId type, Location location)
{
    Expr *expr = arena_allocate(arena, sizeof *expr);
    *expr = (Expr){
        .kind = (uint8_t)kind, .type = type, .location = location, .range = {location, location}};
    return expr;
}

static inline bool expr_is_error(const Expr *expr)
{
    return expr->type == TYPE_ERROR;
}

static inline bool expr_is_folded(const Expr *expr)
{
    return expr->kind == EXPR_CONSTANT;
}

static inline bool expr_is_specialized(const Expr *expr)
{
    return (expr->flags & EXPR_IS_SPECIALIZED) != 0;
}

/* Folded, or a specialization constant. */
static inline bool expr_is_constant(const Expr *expr)
{
    return expr_is_folded(expr) || expr_is_specialized(expr);
}

/* ++ or --, before or after its operand. */
static inline bool expr_is_increment(const Expr *expr)
{
    return expr->op >= OP_PRE_INCREMENT && expr->op <= OP_POST_DECREMENT;
}

static inline Precision expr_operation_precision(const Expr *expr)
{
    return (Precision)(expr->operation_precision ? expr->operation_precision : expr->precision);
}

/* Whether glslang gives a binary operation its right operand's type, qualifiers and all. */
static inline bool expr_has_type_of_right(const Expr *expr)
{
    return type_is_scalar(expr->left->type) && !type_is_scalar(expr->right->type) &&
           expr->op != OP_MULTIPLY;
}

/* Whether it is a product of linear algebra, and not one of components. */
static inline bool expr_is_linear_product(const Expr *expr)
{
    TypeId left = expr->left->type, right = expr->right->type;
    return expr->op == OP_MULTIPLY && (type_is_matrix(left) || type_is_matrix(right)) &&
           !type_is_scalar(left) && !type_is_scalar(right);
}

/* What a member selection, swizzle or index applies to; NULL for any other expression. */
static inline Expr *expr_access_base(const Expr *expr)
{
    if (expr->kind == EXPR_INDEX)
        return expr->left;
    return expr->kind == EXPR_MEMBER || expr->kind == EXPR_SWIZZLE ? expr->operand : NULL;
}

/* The variable that a chain of accesses starts at, or NULL. */
Variable *expr_root_variable(const Expr *expr);

/* Whether a chain of accesses passes through a buffer reference. */
bool expr_is_behind_reference(const Expr *expr);

/* The member that an EXPR_MEMBER selects. */
const Member *expr_member(const TypeTable *types, const Expr *expr);

/* The qualifiers of the nearest variable or member that a chain of accesses names, or NULL. */
const Qualifiers *expr_declared_qualifiers(const TypeTable *types, const Expr *expr);

/* The memory qualifiers that a chain of accesses gathers. */
uint64_t expr_memory_qualifiers(const TypeTable *types, const Expr *expr);

/* The operands of any expression, in the order they are written. */
static inline uint32_t expr_child_count(const Expr *expr)
{
    static const uint8_t operand_counts[EXPR_FUNCTION + 1] = {
        [EXPR_UNARY] = 1,   [EXPR_CONVERT] = 1, [EXPR_LENGTH] = 1, [EXPR_MEMBER] = 1,
        [EXPR_SWIZZLE] = 1, [EXPR_INDEX] = 2,   [EXPR_BINARY] = 2, [EXPR_ASSIGN] = 2,
        [EXPR_COMMA] = 2,   [EXPR_SELECT] = 3,
    };
    return operand_counts[expr->kind] + expr->argument_count;
}

static inline Expr *expr_child(const Expr *expr, uint32_t index)
{
    return (expr->argument_count ? expr->arguments : expr->operands)[index];
}

/* A copy of any operation but `?:`, with other operands. */
Expr *expr_with_children(Arena *arena, const Expr *expr, Expr **children);

const char *operator_spelling(Operator op);

#endif
