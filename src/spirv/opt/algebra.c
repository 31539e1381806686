/* Simplifies operations on scalars and vectors. Integers wrap, so they may be regrouped; a rule on
 * floats gives the same bits for every operand. */
#include "spirv/opt/copier.h"

/* Identities */

typedef enum Special { X, ZERO, NEGATIVE_ZERO, ONE, ALL_ONES } Special;

typedef struct Identity {
    uint16_t op;
    uint8_t operand, result;
} Identity;

static const Identity identities[] = {
#define IDENTITY(op, operand, result) {op, operand, result},
#include "spirv/opt/identities.def"
#undef IDENTITY
};

static uint64_t special_bits(Special special, Shape shape)
{
    switch (special) {
    case NEGATIVE_ZERO: return (uint64_t)1 << (shape.width - 1);
    case ALL_ONES: return width_mask(shape.width);
    case ONE:
        if (shape.scalar != SCALAR_FLOAT)
            return 1;
        return shape.width == 16 ? 0x3C00 : shape.width == 32 ? 0x3F800000 : 0x3FF0000000000000;
    default: return 0;
    }
}

static bool is_special(const Node *node, Special special)
{
    uint64_t bits;
    return is_uniform_constant(node, &bits) && bits == special_bits(special, node->type->shape);
}

/* An integer operand may differ from the result in its signedness. */
static Node *as_result(Copier *c, const Node *node, Node *value)
{
    return value->type == node->type ? value : emit_like(c, node, SpvOpBitcast, value, NULL);
}

static Node *apply_identity(Copier *c, const Node *node)
{
    Node *x = node->args[0], *operand = node->args[1];
    uint64_t bits = 0;
    if (operand != x && !is_uniform_constant(operand, &bits))
        return NULL;
    Shape shape = operand->type->shape;
    /* Only these can be special, which spares most constants the search. */
    if (SHORT_WAYS && operand != x && bits != 0 && bits != special_bits(ONE, shape) &&
        bits != special_bits(ALL_ONES, shape) && bits != special_bits(NEGATIVE_ZERO, shape))
        return NULL;
    for (const Identity *row = identities; row < identities + COUNT_OF(identities); row++) {
        if (row->op != node->op ||
            (row->operand == X ? operand != x : !is_special(operand, (Special)row->operand)))
            continue;
        if (row->result == X)
            return as_result(c, node, x);
        return uniform_constant(c->m, node->type,
                                special_bits((Special)row->result, node->type->shape));
    }
    return NULL;
}

/* Nested operations */

/* Whether a rule may look into an operand: it is `op`, at the same precision. */
static bool is_inner(const Node *node, const Node *operand, uint32_t op)
{
    return operand->op == op && !((node->flags ^ operand->flags) & DECORATIONS) &&
           !(operand->args[0]->type->flags & STORAGE_ONLY);
}

static Node *fold_pair(Copier *c, const Node *node, uint32_t op, Node *a, Node *b)
{
    Node *args[] = {a, b};
    return fold(c->m, op, node->type, args, 2);
}

/* (x op a) op b is x op (a op b), for constants a and b. */
static Node *regroup(Copier *c, const Node *node)
{
    const Node *inner = node->args[0];
    if (!is_constant(node->args[1]) || !is_inner(node, inner, node->op) || inner->count != 2)
        return NULL;
    Node *both = fold_pair(c, node, node->op, inner->args[1], node->args[1]);
    return both ? emit_like(c, node, node->op, inner->args[0], both) : NULL;
}

static Node *simplify_sum(Copier *c, const Node *node)
{
    Node *left = node->args[0], *right = node->args[1];
    bool adds = node->op == SpvOpIAdd;
    bool left_adds = is_inner(node, left, SpvOpIAdd);
    if (!left_adds && !is_inner(node, left, SpvOpISub))
        return NULL;
    if (adds != left_adds && left->args[1] == right)
        return as_result(c, node, left->args[0]);
    if (!adds && left_adds && left->args[0] == right)
        return as_result(c, node, left->args[1]);
    Node *both =
        fold_pair(c, node, adds == left_adds ? SpvOpIAdd : SpvOpISub, left->args[1], right);
    return both ? emit_like(c, node, left->op, left->args[0], both) : NULL;
}

static Node *simplify_shift(Copier *c, const Node *node)
{
    const Node *inner = node->args[0];
    uint64_t first, second, width = node->type->shape.width;
    if (!is_inner(node, inner, node->op) || !is_uniform_constant(inner->args[1], &first) ||
        !is_uniform_constant(node->args[1], &second) || first >= width || second >= width - first)
        return NULL;
    return emit_like(c, node, node->op, inner->args[0],
                     uniform_constant(c->m, node->args[1]->type, first + second));
}

static Node *simplify_unsigned_division(Copier *c, const Node *node)
{
    uint64_t divisor, shift = 0;
    if (!is_uniform_constant(node->args[1], &divisor) || !divisor || (divisor & (divisor - 1)))
        return NULL;
    while (divisor >> shift > 1)
        shift++;
    bool is_remainder = node->op == SpvOpUMod;
    return emit_like(c, node, is_remainder ? SpvOpBitwiseAnd : SpvOpShiftRightLogical,
                     node->args[0],
                     uniform_constant(c->m, node->type, is_remainder ? divisor - 1 : shift));
}

/* The scalar that is in every lane of a vector, or NULL. */
static Node *spread_scalar(const Node *node, const Node *vector)
{
    if (!is_inner(node, vector, SpvOpCompositeConstruct) ||
        vector->count != node->type->shape.length)
        return NULL;
    for (uint32_t i = 1; i < vector->count; i++) {
        if (vector->args[i] != vector->args[0])
            return NULL;
    }
    return vector->args[0];
}

static Node *simplify_product(Copier *c, const Node *node)
{
    for (uint32_t i = 0; i < 2 && is_vector(node->type); i++) {
        Node *scalar = spread_scalar(node, node->args[i]);
        if (scalar)
            return emit_like(c, node, SpvOpVectorTimesScalar, node->args[1 - i], scalar);
    }
    return NULL;
}

/* Conversions */

static Node *simplify_bitcast(Copier *c, const Node *node)
{
    Node *operand = node->args[0];
    if (operand->type == node->type)
        return operand;
    /* Floats in between may lose the bits of a NaN, but need not. */
    if (is_inner(node, operand, SpvOpBitcast) && operand->args[0]->type->shape.scalar)
        return as_result(c, node, operand->args[0]);
    return NULL;
}

/* Widening loses nothing, so narrowing undoes it. */
static Node *undo_widening(Copier *c, const Node *node)
{
    const Node *wide = node->args[0];
    bool converts = node->op == SpvOpFConvert ? is_inner(node, wide, SpvOpFConvert)
                                              : is_inner(node, wide, SpvOpUConvert) ||
                                                    is_inner(node, wide, SpvOpSConvert);
    if (!converts || !wide->type->shape.scalar || wide->type->shape.width < node->type->shape.width)
        return NULL;
    Shape original = wide->args[0]->type->shape;
    if (!original.scalar || original.width != node->type->shape.width)
        return NULL;
    return as_result(c, node, wide->args[0]);
}

/* Conditions */

/* No comparison of floats has one: drivers are careless about the unordered ones. */
static uint32_t opposite_of(uint32_t op)
{
    static const uint16_t pairs[][2] = {
        {SpvOpIEqual, SpvOpINotEqual},
        {SpvOpLogicalEqual, SpvOpLogicalNotEqual},
        {SpvOpULessThan, SpvOpUGreaterThanEqual},
        {SpvOpSLessThan, SpvOpSGreaterThanEqual},
        {SpvOpUGreaterThan, SpvOpULessThanEqual},
        {SpvOpSGreaterThan, SpvOpSLessThanEqual},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i][0] == op || pairs[i][1] == op)
            return pairs[i][pairs[i][0] == op];
    }
    return 0;
}

static Node *simplify_negation(Copier *c, const Node *node)
{
    const Node *operand = node->args[0];
    if (is_inner(node, operand, node->op))
        return as_result(c, node, operand->args[0]);
    uint32_t opposite = node->op == SpvOpLogicalNot ? opposite_of(operand->op) : 0;
    if (!opposite || !is_inner(node, operand, operand->op))
        return NULL;
    return emit_like(c, node, opposite, operand->args[0], operand->args[1]);
}

/* A comparison of a constant with a choice between two is a choice between its two outcomes. */
static Node *compare_choice(Copier *c, const Node *node)
{
    const Node *choice = node->args[0];
    if (choice->op != SpvOpSelect || choice->args[0]->type != node->type)
        return NULL;
    Node *if_true = fold_pair(c, node, node->op, choice->args[1], node->args[1]);
    Node *if_false = fold_pair(c, node, node->op, choice->args[2], node->args[1]);
    if (!if_true || !if_false || is_vector(node->type))
        return NULL;
    return emit_select(c, node->flags & DECORATIONS, choice->args[0], if_true, if_false);
}

static Node *simplify_select(Copier *c, Node *node)
{
    for (; node->args[0]->op == SpvOpLogicalNot; node->args[0] = node->args[0]->args[0]) {
        Node *if_true = node->args[1];
        node->args[1] = node->args[2];
        node->args[2] = if_true;
    }
    Node *condition = node->args[0], *a = node->args[1], *b = node->args[2];
    bool value;
    uint64_t bits;
    if (is_decided(condition, &value))
        return value ? a : b;
    if (is_uniform_constant(condition, &bits))
        return bits ? a : b;
    if (a == b || b->op == SpvOpUndef || a->op == SpvOpUndef)
        return a->op == SpvOpUndef ? b : a;
    if (node->type != condition->type)
        return NULL;
    if (b == condition || is_special(b, ZERO))
        return emit_like(c, node, SpvOpLogicalAnd, condition, a);
    if (a == condition || is_special(a, ALL_ONES))
        return emit_like(c, node, SpvOpLogicalOr, condition, b);
    if (is_special(a, ZERO) && is_special(b, ALL_ONES))
        return emit_like(c, node, SpvOpLogicalNot, condition, NULL);
    return NULL;
}

static Node *simplify_binary(Copier *c, Node *node)
{
    if ((node->flags & COMMUTATIVE) && is_constant(node->args[0])) {
        Node *constant = node->args[0];
        node->args[0] = node->args[1];
        node->args[1] = constant;
    }
    Node *simpler = apply_identity(c, node);
    if (simpler)
        return simpler;
    switch (node->op) {
    case SpvOpIAdd:
    case SpvOpISub: return simplify_sum(c, node);
    case SpvOpIMul:
    case SpvOpBitwiseAnd:
    case SpvOpBitwiseOr:
    case SpvOpBitwiseXor: return regroup(c, node);
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic: return simplify_shift(c, node);
    case SpvOpUDiv:
    case SpvOpUMod: return simplify_unsigned_division(c, node);
    case SpvOpFMul: return simplify_product(c, node);
    case SpvOpIEqual:
    case SpvOpINotEqual: return compare_choice(c, node);
    default: return NULL;
    }
}

Node *simplify_algebra(Copier *c, Node *node)
{
    if (node->op == SpvOpSelect)
        return simplify_select(c, node);
    if (c->m->has_float_controls && node->type->shape.scalar == SCALAR_FLOAT)
        return NULL;
    if (node->count == 2)
        return simplify_binary(c, node);
    switch (node->op) {
    case SpvOpBitcast: return simplify_bitcast(c, node);
    case SpvOpUConvert:
    case SpvOpSConvert:
    case SpvOpFConvert: return undo_widening(c, node);
    case SpvOpNot:
    case SpvOpSNegate:
    case SpvOpFNegate:
    case SpvOpLogicalNot: return simplify_negation(c, node);
    default: return NULL;
    }
}
