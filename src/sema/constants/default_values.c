/* What an expression of specialization constants is worth by default. Layouts, locations and
 * reflection go by that. */
#include "fold/fold.h"
#include "sema/constants/constants.h"
#include "sema/nodes.h"

static const Scalar *default_of_variable(const Sema *sema, const Variable *variable)
{
    if (variable->value)
        return variable->value;
    bool is_derived = variable->index < sema->derived_constants.count;
    return is_derived ? sema->derived_constants.items[variable->index].default_value : NULL;
}

static bool divides_by_zero(const Expr *expr)
{
    if (expr->kind != EXPR_BINARY || (expr->op != OP_DIVIDE && expr->op != OP_REMAINDER))
        return false;
    for (uint32_t i = 0; i < type_rows(expr->right->type); i++) {
        if (expr->right->constant.values[i].u == 0)
            return true;
    }
    return false;
}

static bool can_fold(const Sema *sema, const Expr *expr)
{
    enum { MOST_COMPONENTS = 1 << 16 };
    return expr->kind != EXPR_LENGTH &&
           !contains(sema, expr->type, CONTAINS_PARAMETERIZED | CONTAINS_REFERENCE) &&
           type_component_count(sema->types, expr->type) <= MOST_COMPONENTS;
}

/* `first` is the default of the first operand. */
static const Scalar *default_of_operation(Sema *sema, const Expr *expr, const Scalar *first)
{
    if (!first || !can_fold(sema, expr))
        return NULL;
    if (expr->kind == EXPR_SELECT)
        return default_value(sema, first->u ? expr->if_true : expr->if_false);
    uint32_t count = expr_child_count(expr);
    Expr **operands = ARENA_ARRAY(sema->arena, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        const Expr *operand = expr_child(expr, i);
        const Scalar *values = i == 0 ? first : default_value(sema, operand);
        if (!values)
            return NULL;
        operands[i] = make_constant(sema, operand->location, operand->type, values);
    }
    const Expr *folded = expr_with_children(sema->arena, expr, operands);
    return divides_by_zero(folded) ? NULL : fold_expression(sema->compilation, folded);
}

const Scalar *default_value(Sema *sema, const Expr *expr)
{
    /* Long chains nest along the first operand. */
    VECTOR(const Expr *) operations = {0};
    for (; expr_child_count(expr) > 0; expr = expr_child(expr, 0))
        VECTOR_PUSH(sema->arena, &operations, expr);
    const Scalar *value = NULL;
    if (expr_is_folded(expr))
        value = expr->constant.values;
    else if (expr->kind == EXPR_VARIABLE)
        value = default_of_variable(sema, expr->variable);
    while (operations.count > 0)
        value = default_of_operation(sema, VECTOR_POP(&operations), value);
    return value;
}
