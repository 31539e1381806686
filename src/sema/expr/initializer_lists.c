/* Initializer lists, which stand for the constructor of the declared type. */
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/quirks/quirks.h"

static TypeId part_type(const Sema *sema, TypeId type, uint32_t index)
{
    return type_is_struct(type) ? type_struct_info(sema->types, type)->members[index].type
                                : type_element(sema->types, type);
}

static bool check_list_length(Sema *sema, TypeId type, const Initializer *list)
{
    bool is_composite = type_is_struct(type) || (type_element(sema->types, type) != TYPE_ERROR &&
                                                 !type_is_cooperative_matrix(sema->types, type));
    if (!is_composite) {
        REPORT(sema, list->location, DIAG_list_for_scalar, spell(sema, type));
        return false;
    }
    uint32_t wanted = type_length(sema->types, type);
    if (list->items.count &&
        (type_is_unsized_array(sema->types, type) || list->items.count == wanted))
        return true;
    REPORT(sema, list->location, DIAG_list_length, spell(sema, type), list->items.count);
    return false;
}

static Expr *item_value(Sema *sema, TypeId type, Precision precision, const Initializer *list,
                        uint32_t index)
{
    TypeId part = part_type(sema, type, index);
    if (type_is_struct(type))
        precision =
            (Precision)type_struct_info(sema->types, type)->members[index].qualifiers.precision;
    Expr *value = initializer_value(sema, part, precision, &list->items.items[index]);
    /* Unlike a constructor's arguments, each item must be one whole column or component. */
    if (type_has_components(sema->types, type) && !expr_is_error(value) &&
        !converts_implicitly(sema, value->type, part))
        return fail_to_convert(sema, value, list->location, part);
    return value;
}

/* Where a list differs from the constructor that `value` is made with. */
static void adjust_constructed(Sema *sema, Expr *value, TypeId type, Precision precision,
                               uint32_t item_count)
{
    /* A folded list has the precision of what it initializes, and an array of one that item's. */
    if (expr_is_folded(value) && takes_precision(sema, type))
        value->precision = precision & 3U;
    if (value->kind == EXPR_CONSTRUCT && item_count == 1 && type_is_array(type))
        settle_precision(sema, value);
    if (quirk_builds_list_at_run_time(sema, type, item_count))
        value->flags &= (uint8_t)~EXPR_IS_SPECIALIZED;
    else if (value->kind == EXPR_CONSTRUCT && type_is_array(type))
        propagate_specialization(value);
}

Expr *initializer_value(Sema *sema, TypeId type, Precision precision,
                        const Initializer *initializer)
{
    if (initializer->expr)
        return initializer->expr;
    if (contains(sema, type, CONTAINS_ERROR) || !check_list_length(sema, type, initializer))
        return sema_error_expr(sema, initializer->location);
    Exprs arguments = {0};
    VECTOR_RESERVE(sema->arena, &arguments, initializer->items.count);
    for (uint32_t i = 0; i < initializer->items.count; i++)
        arguments.items[arguments.count++] = item_value(sema, type, precision, initializer, i);
    Expr *value = sema_construct(sema, initializer->location, type, arguments);
    adjust_constructed(sema, value, type, precision, arguments.count);
    return value;
}
