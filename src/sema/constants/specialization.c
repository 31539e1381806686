/* Which expressions of specialization constants are constants of the module. */
#include "sema/constants/constants.h"
#include "sema/nodes.h"

static bool is_float(const Expr *expr)
{
    return type_is_numeric(expr->type) && scalar_is_float(type_scalar(expr->type));
}

/* OpSpecConstantOp has no floating-point arithmetic, only conversions between float widths. */
static bool can_be_specialized(const Expr *expr)
{
    if (expr->kind != EXPR_CONSTRUCT && type_kind(expr_child(expr, 0)->type) == KIND_PARAMETERIZED)
        return false;
    if (expr->kind == EXPR_BINARY && type_kind(expr->type) == KIND_PARAMETERIZED)
        return false;
    if (expr->kind == EXPR_CONVERT)
        return type_is_numeric(expr->type) && type_is_numeric(expr->operand->type) &&
               is_float(expr) == is_float(expr->operand);
    if (expr->kind == EXPR_UNARY)
        return !is_float(expr) && expr->op <= OP_BIT_NOT;
    return expr->kind != EXPR_BINARY || (!is_float(expr->left) && !is_float(expr->right));
}

/* An index, or a constructor that changes nothing. */
static bool only_selects(const Expr *expr)
{
    return expr->kind == EXPR_INDEX || (expr->kind == EXPR_CONSTRUCT && expr->argument_count == 1 &&
                                        expr->arguments[0]->type == expr->type);
}

bool needs_run_time(const Expr *expr)
{
    for (; expr; expr = only_selects(expr) ? expr_child(expr, 0) : expr_access_base(expr)) {
        if ((expr->kind == EXPR_INDEX && !expr_is_folded(expr->right)) ||
            (expr->kind == EXPR_VARIABLE && expr->variable->is_computed) ||
            expr->flags & EXPR_IS_BRANCH)
            return true;
    }
    return false;
}

bool check_module_constant(Sema *sema, const Expr *expr, const char *what)
{
    bool is_computed = needs_run_time(expr);
    if (is_computed)
        fail_on(sema, expr, expr->location, DIAG_constant_needs_run_time, what);
    return !is_computed;
}

static bool operates_on_constants(const Sema *sema, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_BINARY:
        return !contains(sema, expr->left->type,
                         CONTAINS_FLOAT16 | CONTAINS_FLOAT32 | CONTAINS_DOUBLE) &&
               can_be_specialized(expr);
    case EXPR_UNARY:
    case EXPR_CONVERT:
    case EXPR_SELECT:
    case EXPR_INDEX:
    case EXPR_SWIZZLE: return can_be_specialized(expr);
    default: return false;
    }
}

/* Whether it is made of constants alone; `has_computed` gathers if one of those needs run time. */
static bool is_made_of_constants(const Sema *sema, const Expr *expr, bool *has_computed)
{
    /* Loops along the first operand, which is where long chains nest. */
    for (; !expr_is_constant(expr); expr = expr_child(expr, 0)) {
        if (!operates_on_constants(sema, expr))
            return false;
        for (uint32_t i = 1; i < expr_child_count(expr); i++) {
            if (!is_made_of_constants(sema, expr_child(expr, i), has_computed))
                return false;
        }
    }
    *has_computed |= needs_run_time(expr);
    return true;
}

bool is_computed_constant(const Sema *sema, const Expr *expr)
{
    bool has_computed = false;
    return is_made_of_constants(sema, expr, &has_computed) && has_computed;
}

void propagate_specialization(Expr *expr)
{
    bool has_specialized = false;
    bool takes_any_constant = only_selects(expr) || (expr->flags & EXPR_IS_BRANCH);
    for (uint32_t i = expr_child_count(expr); i-- > 0;) {
        const Expr *child = expr_child(expr, i);
        if (!expr_is_constant(child) || (!takes_any_constant && needs_run_time(child)))
            return;
        has_specialized |= expr_is_specialized(child);
    }
    if (has_specialized && can_be_specialized(expr))
        expr->flags |= EXPR_IS_SPECIALIZED;
}

/* How deep code generation recurses to reach all the constants that the value is made of. */
static uint32_t specialization_depth(const Sema *sema, const Expr *expr)
{
    uint32_t deepest = 0;
    for (; expr->kind == EXPR_BINARY; expr = expr->left) {
        uint32_t depth = specialization_depth(sema, expr->right);
        deepest = depth > deepest ? depth : deepest;
    }
    if (expr->kind == EXPR_VARIABLE && expr->variable->index < sema->derived_constants.count) {
        uint32_t depth = sema->derived_constants.items[expr->variable->index].depth;
        deepest = depth > deepest ? depth : deepest;
    }
    for (uint32_t i = expr_child_count(expr); i-- > 0;) {
        uint32_t depth = specialization_depth(sema, expr_child(expr, i));
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + 1;
}

void give_specialization(Sema *sema, Variable *constant, const Expr *value)
{
    enum { MAX_SPECIALIZATION_DEPTH = 128 };
    uint32_t depth = specialization_depth(sema, value);
    if (depth > MAX_SPECIALIZATION_DEPTH) {
        REPORT(sema, constant->location, DIAG_specialization_depth_limit, MAX_SPECIALIZATION_DEPTH);
        diag_stop(sema->diagnostics);
    }
    DerivedConstant derived = {depth, default_value(sema, value)};
    while (sema->derived_constants.count <= constant->index)
        VECTOR_PUSH(sema->arena, &sema->derived_constants, (DerivedConstant){0});
    sema->derived_constants.items[constant->index] = derived;
    constant->specialization = value;
    constant->is_computed = is_computed_constant(sema, value);
}

Expr *as_named_constant(Sema *sema, Expr *value)
{
    if (value->kind == EXPR_VARIABLE)
        return value;
    Variable *variable = variable_new(sema->compilation, NULL, value->type, value->location);
    variable->qualifiers.storage = STORAGE_CONST;
    give_specialization(sema, variable, value);
    return variable_expr(sema, value->location, variable);
}

/* How many of `allowed` nodes are left after those of the expression; negative if too few. */
static int spend_nodes(const Expr *expr, int allowed)
{
    allowed--;
    for (uint32_t i = 0; allowed >= 0 && i < expr_child_count(expr); i++)
        allowed = spend_nodes(expr_child(expr, i), allowed);
    return allowed;
}

/* The very node, as in glslang: what `precise` does to a length, it does to the size. But
 * sizes that are made of lengths could so double with each array, and a long one is named. */
Expr *specialized_length(Sema *sema, const ArraySize *size)
{
    enum { MOST_REPEATED_NODES = 128 };
    Expr *length = (Expr *)size->specialization;
    return spend_nodes(length, MOST_REPEATED_NODES) < 0 ? as_named_constant(sema, length) : length;
}
