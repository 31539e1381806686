/* Which instructions glslang chooses for an expression, and how it decorates them. */
#include "builtins/texture_form.h"
#include "codegen/quirks/quirks.h"

/* && and || */

static bool is_cheap_leaf(const Expr *expr, const Function *function)
{
    if (expr->kind != EXPR_VARIABLE)
        return expr_is_folded(expr);
    Storage storage = (Storage)expr->variable->qualifiers.storage;
    for (uint32_t i = 0; storage == STORAGE_PARAMETER && i < function->signature.parameter_count;
         i++) {
        if (function->parameters[i] == expr->variable)
            return function->signature.parameters[i].direction != DIRECTION_OUT;
    }
    return storage <= STORAGE_READ_ONLY || storage == STORAGE_UNIFORM;
}

static bool is_cheap_operation(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_UNARY: return expr->op == OP_LOGICAL_NOT;
    case EXPR_BINARY:
        return (expr->op >= OP_LESS && expr->op <= OP_NOT_EQUAL) || expr->op == OP_LOGICAL_XOR;
    case EXPR_INDEX: return expr_is_folded(expr->right);
    case EXPR_CONVERT:
    case EXPR_MEMBER: return true;
    case EXPR_BUILTIN: {
        const Lowering *lowering = &expr->builtin->function->lowering;
        return !lowering->set && (lowering->opcodes[CLASS_BOOL] == SpvOpAny ||
                                  lowering->opcodes[CLASS_BOOL] == SpvOpAll);
    }
    default: return false;
    }
}

bool quirk_is_worth_a_branch(const Codegen *gen, const Expr *right)
{
    if (!is_cheap_operation(right))
        return !is_cheap_leaf(right, gen->function);
    for (uint32_t i = expr_child_count(right); i-- > 0;) {
        if (!is_cheap_leaf(expr_child(right, i), gen->function))
            return true;
    }
    return false;
}

static bool counts_as_constant(const Expr *expr)
{
    for (; !expr_is_constant(expr); expr = expr->left) {
        if (!is_and_or(expr) || !counts_as_constant(expr->right))
            return false;
    }
    return true;
}

bool quirk_joins_constants(const Expr *expr)
{
    return is_and_or(expr) && expr_is_constant(expr->left) && counts_as_constant(expr->right);
}

/* Other operators */

bool quirk_is_selectable(const Expr *arm)
{
    if (arm->kind == EXPR_CONVERT && type_kind(arm->type) == KIND_REFERENCE)
        return expr_is_folded(arm->operand);
    return arm->kind == EXPR_VARIABLE || expr_is_constant(arm);
}

Traits quirk_compound_traits(const Expr *expr)
{
    Traits traits = traits_of(expr);
    traits.is_nonuniform = ((expr->left->flags | expr->right->flags) & EXPR_IS_NONUNIFORM) != 0;
    return traits;
}

TypeId quirk_increment_step(TypeId operand)
{
    ScalarKind kind = type_scalar(operand);
    return TYPE_SCALAR(scalar_is_float(kind) ? kind : scalar_integer(scalar_bits(kind), true));
}

bool quirk_conversion_is_undecorated(const Codegen *gen, ScalarKind from, ScalarKind to)
{
    return gen->is_specializing && scalar_is_integer(from) && scalar_is_integer(to) &&
           scalar_class(from) != scalar_class(to);
}

/* Calls */

bool quirk_repeats_argument(const Expr *call, uint32_t index)
{
    const Expr *argument = call->arguments[index];
    const Expr *before = index > 0 ? call->arguments[index - 1] : NULL;
    return before && before->kind == EXPR_VARIABLE && argument->kind == EXPR_VARIABLE &&
           before->variable == argument->variable;
}

static bool spans_invocations(const Lowering *lowering, TypeId type)
{
    static const uint16_t ranges[][2] = {
        {SpvOpGroupAll, SpvOpGroupSMax},
        {SpvOpGroupNonUniformElect, SpvOpGroupNonUniformQuadSwap},
        {SpvOpSubgroupBallotKHR, SpvOpSubgroupReadInvocationKHR},
        {SpvOpGroupIAddNonUniformAMD, SpvOpGroupSMaxNonUniformAMD},
    };
    uint32_t opcode = opcode_for(lowering, type);
    for (size_t i = 0; !lowering->set && i < COUNT_OF(ranges); i++) {
        if (opcode >= ranges[i][0] && opcode <= ranges[i][1])
            return true;
    }
    return false;
}

Traits quirk_builtin_traits(const Expr *call)
{
    Traits traits = traits_of(call);
    const Lowering *lowering = &call->builtin->function->lowering;
    if (traits.is_relaxed && call->argument_count)
        traits.is_relaxed = !spans_invocations(lowering, call->arguments[0]->type);
    else if (traits.is_relaxed)
        traits.is_relaxed = lowering->opcodes[0] != SpvOpReadClockKHR;
    return traits;
}

bool quirk_drops_bias(const Expr *call)
{
    TypeId sampler = call->arguments[0]->type;
    const Expr *bias = call->arguments[texture_part(call->builtin, PART_BIAS)];
    return texture_part(call->builtin, PART_REFERENCE) && image_dim(sampler) == DIM_CUBE &&
           image_has(sampler, IMAGE_ARRAYED) && expr_is_folded(bias) &&
           bias->constant.values[0].u == 0;
}
