/* GL_EXT_nonuniform_qualifier. Operators hand EXPR_IS_NONUNIFORM on as glslang does, which
 * loses it at `?:`, an implicit conversion and a product of matrices. That matters only to an index
 * that chooses a resource, so such an index is searched for it again. */
#include "sema/expr/internal.h"
#include "sema/nodes.h"

Expr *sema_nonuniform(Sema *sema, Location location, Exprs arguments)
{
    if (arguments.count != 1) {
        REPORT(sema, location, DIAG_argument_count, "nonuniformEXT", 1, arguments.count);
        return sema_error_expr(sema, location);
    }
    Expr *operand = arguments.items[0];
    if (operand->type == TYPE_VOID || operand->type == TYPE_FUNCTION ||
        type_kind(operand->type) == KIND_STRING)
        return fail_on(sema, operand, location, DIAG_invalid_operand, "nonuniformEXT",
                       spell(sema, operand->type));
    Expr *expr = make_unary(sema, location, EXPR_UNARY, operand->type, operand);
    expr->op = OP_COPY;
    expr->flags = EXPR_IS_NONUNIFORM;
    expr->precision = operand->precision;
    return expr;
}

/* Calls, constructors, assignments, sequences and length() do not. */
static bool hands_on(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONVERT: return !expr->is_constructor;
    case EXPR_CONSTRUCT: return (expr->flags & EXPR_IS_SWIZZLED_SCALAR) != 0;
    case EXPR_UNARY:
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_INDEX:
    case EXPR_BINARY:
    case EXPR_SELECT: return true;
    default: return false;
    }
}

static bool is_nonuniform(const Expr *expr)
{
    /* Loops along the first operand, which is where long chains nest. */
    for (; !(expr->flags & EXPR_IS_NONUNIFORM); expr = expr_child(expr, 0)) {
        if (!hands_on(expr))
            return false;
        for (uint32_t i = 1; i < expr_child_count(expr); i++) {
            if (is_nonuniform(expr_child(expr, i)))
                return true;
        }
    }
    return true;
}

static bool holds_resources(const Sema *sema, TypeId array)
{
    TypeId element = type_without_arrays(sema->types, array);
    if (!type_is_block(sema->types, element))
        return contains(sema, element, CONTAINS_OPAQUE);
    Storage storage = (Storage)type_struct_info(sema->types, element)->qualifiers.storage;
    return storage_is_resource(storage);
}

void settle_index_uniformity(const Sema *sema, const Expr *array, Expr *index)
{
    if (holds_resources(sema, array->type) && !expr_is_constant(index) &&
        (array->kind == EXPR_UNARY || is_nonuniform(index)))
        index->flags |= EXPR_IS_NONUNIFORM;
}
