/* Precision: its defaults, and how it flows up from operands and down into those that have none. */
#include "sema/internal.h"

/* The type that a `precision` statement names for this one, or TYPE_ERROR if it takes none. */
static TypeId precision_class(const Sema *sema, TypeId type)
{
    type = type_without_arrays(sema->types, type);
    if (type_kind(type) == KIND_IMAGE || type == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER))
        return type;
    if (!type_has_components(sema->types, type) &&
        !type_is_family(sema->types, type, FAMILY_TENSOR))
        return TYPE_ERROR;
    ScalarKind scalar = type_scalar(type);
    if (scalar == SCALAR_INT || scalar == SCALAR_UINT)
        return TYPE_INT;
    return scalar == SCALAR_FLOAT ? TYPE_FLOAT : TYPE_ERROR;
}

static void set_default(Sema *sema, TypeId type, Precision precision)
{
    for (uint32_t i = sema->default_precisions.count; i-- > 0;) {
        DefaultPrecision *known = &sema->default_precisions.items[i];
        if (known->depth == sema->depth && known->type == type) {
            known->precision = precision;
            return;
        }
    }
    VECTOR_PUSH(sema->arena, &sema->default_precisions,
                (DefaultPrecision){type, precision, sema->depth});
}

void init_default_precisions(Sema *sema)
{
    sema->obeys_precision = is_es(sema) || dialect_is_vulkan(sema->dialect);
    if (!is_es(sema))
        return;
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, 0), PRECISION_LOW);
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_CUBE, 0), PRECISION_LOW);
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_EXTERNAL),
                PRECISION_LOW);
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_YUV), PRECISION_LOW);
    set_default(sema, TYPE_HANDLE(HANDLE_ATOMIC_COUNTER), PRECISION_HIGH);
    set_default(sema, TYPE_INT, in_stage(sema, IN_FRAGMENT) ? PRECISION_MEDIUM : PRECISION_HIGH);
    if (!in_stage(sema, IN_FRAGMENT))
        set_default(sema, TYPE_FLOAT, PRECISION_HIGH);
}

void leave_default_precisions(Sema *sema)
{
    while (sema->default_precisions.count &&
           VECTOR_LAST(&sema->default_precisions).depth == sema->depth)
        sema->default_precisions.count--;
}

void sema_default_precision(Sema *sema, Location location, Precision precision, TypeId type)
{
    if (type == TYPE_ERROR)
        return;
    if (precision_class(sema, type) != type)
        REPORT(sema, location, DIAG_default_precision_type, spell(sema, type));
    else if (type == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER) && precision != PRECISION_HIGH)
        REPORT(sema, location, DIAG_counter_precision);
    else
        set_default(sema, type, precision);
}

/* Separate textures and samplers share the default of the combined type. */
static TypeId default_key(TypeId type)
{
    if (!type_is_image_of(type, IMAGE_TEXTURE))
        return type;
    return TYPE_IMAGE(IMAGE_COMBINED, type_scalar(type), image_dim(type), type & IMAGE_FLAGS);
}

static Precision default_precision(const Sema *sema, TypeId type)
{
    for (uint32_t i = sema->default_precisions.count; i-- > 0;) {
        if (default_key(sema->default_precisions.items[i].type) == default_key(type))
            return sema->default_precisions.items[i].precision;
    }
    return is_es(sema) ? PRECISION_NONE : PRECISION_HIGH;
}

Precision declared_precision(Sema *sema, Location location, TypeId type, Precision written)
{
    if (!sema->obeys_precision)
        return PRECISION_NONE;
    bool has_no_defaults = sema->default_precisions.count == 0 && !is_es(sema);
    if (has_no_defaults && !written && type_is_numeric(type))
        return takes_precision(sema, type) ? PRECISION_HIGH : PRECISION_NONE;
    TypeId class = precision_class(sema, type);
    if (class == TYPE_ERROR) {
        if (written && !contains(sema, type, CONTAINS_ERROR))
            REPORT(sema, location, DIAG_precision_not_allowed, spell(sema, type));
        return PRECISION_NONE;
    }
    if (class == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER) && written && written != PRECISION_HIGH)
        REPORT(sema, location, DIAG_counter_precision);
    /* The reference gives cooperative types and long vectors no default. */
    TypeId element = type_without_arrays(sema->types, type);
    if (type_kind(element) == KIND_PARAMETERIZED && type_has_components(sema->types, element))
        return written;
    Precision precision = written ? written : default_precision(sema, class);
    if (precision)
        return precision;
    REPORT(sema, location, DIAG_missing_precision, spell(sema, type), spell(sema, class));
    /* One report for each type is enough. */
    uint32_t depth = sema->depth;
    sema->depth =
        sema->default_precisions.count ? VECTOR_LAST(&sema->default_precisions).depth : depth;
    set_default(sema, class, PRECISION_MEDIUM);
    sema->depth = depth;
    return PRECISION_MEDIUM;
}

/* SCALAR_COUNT if the type has no one kind of component. */
static ScalarKind component_kind(const Sema *sema, TypeId type)
{
    if (!type_is_numeric(type)) {
        type = type_without_arrays(sema->types, type);
        if (type_kind(type) == KIND_PARAMETERIZED)
            type = type_element(sema->types, type);
    }
    return type_is_numeric(type) ? type_scalar(type) : SCALAR_COUNT;
}

bool takes_precision(const Sema *sema, TypeId type)
{
    ScalarKind scalar = component_kind(sema, type);
    return scalar == SCALAR_FLOAT || scalar == SCALAR_INT || scalar == SCALAR_UINT;
}

/* As in the reference, a float16_t has no precision of its own, yet takes one from around it. */
static bool inherits_precision(const Sema *sema, TypeId type)
{
    return takes_precision(sema, type) || component_kind(sema, type) == SCALAR_FLOAT16;
}

NOT_INLINED static void propagate_into_operands(Sema *sema, Expr *expr, Precision precision)
{
    /* Loops along the first operand, which is where long chains nest. */
    while (expr->precision == PRECISION_NONE && inherits_precision(sema, expr->type)) {
        expr->precision = precision & 3U;
        uint32_t first = expr->kind == EXPR_SELECT ? 1 : 0;
        uint32_t count = expr_child_count(expr);
        if (count == 0)
            return;
        for (uint32_t i = first + 1; i < count; i++)
            propagate_precision(sema, expr_child(expr, i), precision);
        expr = expr_child(expr, first);
    }
}

void propagate_precision(Sema *sema, Expr *expr, Precision precision)
{
    if (expr->precision != PRECISION_NONE)
        return;
    if (SHORT_WAYS && expr_is_folded(expr) && (expr->type == TYPE_FLOAT || expr->type == TYPE_INT))
        expr->precision = precision & 3U;
    else
        propagate_into_operands(sema, expr, precision);
}

static Precision higher(unsigned a, unsigned b)
{
    return (Precision)(a > b ? a : b);
}

void settle_pair_precision(Sema *sema, Expr *expr)
{
    if (!sema->obeys_precision)
        return;
    Precision highest = higher(expr->left->precision, expr->right->precision);
    expr->precision = highest & 3U;
    if (highest)
        propagate_precision(sema, expr->left->precision ? expr->right : expr->left, highest);
}

void settle_precision(Sema *sema, Expr *expr)
{
    if (!sema->obeys_precision)
        return;
    if (!takes_precision(sema, expr->type)) {
        /* What a float16_t has inherited goes with its type. */
        if (expr->kind == EXPR_BINARY && expr_has_type_of_right(expr))
            expr->precision = expr->right->precision;
        return;
    }
    if (expr->kind == EXPR_BINARY && operator_is_shift((Operator)expr->op)) {
        expr->precision = expr->left->precision;
        return;
    }
    if (expr->kind == EXPR_BINARY || expr->kind == EXPR_ASSIGN) {
        settle_pair_precision(sema, expr);
        return;
    }
    uint32_t count = expr_child_count(expr);
    Precision highest = PRECISION_NONE;
    for (uint32_t i = 0; i < count; i++)
        highest = higher(highest, expr_child(expr, i)->precision);
    expr->precision = highest & 3U;
    for (uint32_t i = 0; highest && i < count; i++)
        propagate_precision(sema, expr_child(expr, i), highest);
}

static uint32_t precise_argument_count(const Expr *call)
{
    switch (call->builtin->function->precision_rule) {
    case PRECISION_OF_FIRST_ARGUMENT: return 1;
    case PRECISION_OF_FIRST_TWO_ARGUMENTS: return 2;
    case PRECISION_OF_NO_ARGUMENT: return 0;
    default: return call->argument_count;
    }
}

/* The reference settles such a call before it knows the result's type, which it then takes from
 * the first long vector among the arguments, precision and all. */
static bool returns_long_vector(const Sema *sema, const Expr *call)
{
    return call->kind == EXPR_BUILTIN &&
           type_is_family(sema->types, call->type, FAMILY_LONG_VECTOR);
}

static Precision first_long_vector_precision(const Sema *sema, const Expr *call)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (type_is_family(sema->types, call->arguments[i]->type, FAMILY_LONG_VECTOR))
            return (Precision)call->arguments[i]->precision;
    }
    return PRECISION_NONE;
}

/* Gives the first `count` arguments, and so the operation, one precision, and returns it. */
static Precision settle_operation(Sema *sema, Expr *call, const Signature *signature,
                                  uint32_t count, Precision least)
{
    Precision operation = least;
    for (uint32_t i = 0; i < count && i < signature->parameter_count; i++) {
        operation = higher(operation, call->arguments[i]->precision);
        operation = higher(operation, signature->parameters[i].precision);
    }
    call->precision = PRECISION_NONE;
    if (operation && !returns_long_vector(sema, call))
        propagate_precision(sema, call, operation);
    call->operation_precision = operation & 3U;
    return operation;
}

/* In ESSL, a built-in's parameter of one of these types has the type's default. */
static Precision sampler_parameter_precision(const Sema *sema, const Expr *call)
{
    TypeId first = call->argument_count ? call->arguments[0]->type : TYPE_VOID;
    bool has_default = first == TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, 0) ||
                       first == TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_CUBE, 0);
    return is_es(sema) && has_default ? PRECISION_LOW : PRECISION_NONE;
}

void settle_builtin_precision(Sema *sema, Expr *call)
{
    if (!sema->obeys_precision)
        return;
    /* A function that stands for an instruction counts as a built-in. */
    if (call->kind == EXPR_CALL) {
        settle_operation(sema, call, &call->function->signature, call->argument_count,
                         PRECISION_NONE);
        call->precision = call->function->signature.result_precision & 3U;
        return;
    }
    const Signature *signature = &call->builtin->signature;
    Precision operation = settle_operation(sema, call, signature, precise_argument_count(call),
                                           sampler_parameter_precision(sema, call));
    Precision result = signature->result_precision ? signature->result_precision : operation;
    if (call->builtin->function->precision_rule == PRECISION_OF_IMAGE)
        result = (Precision)call->arguments[0]->precision;
    else if (contains(sema, call->type, CONTAINS_BOOL))
        result = PRECISION_NONE;
    else if (returns_long_vector(sema, call))
        result = first_long_vector_precision(sema, call);
    if (call->builtin->function->precision_rule == PRECISION_OF_RESULT_ALONE)
        call->operation_precision = PRECISION_HIGH;
    call->precision = result & 3U;
}
