/* Constructors and typecasts. */
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/quirks/quirks.h"
#include "sema/types/types.h"

static Expr *fail_constructor(Sema *sema, Location location, TypeId type, const char *fault)
{
    REPORT(sema, location, DIAG_invalid_constructor, spell(sema, type), fault);
    return sema_error_expr(sema, location);
}

static bool gives_components(const Sema *sema, TypeId argument, TypeId type)
{
    if (type_is_family(sema->types, argument, FAMILY_COOPERATIVE_VECTOR))
        return type_kind(type) == KIND_PARAMETERIZED;
    return type_is_numeric(argument) || type_is_parameterized_vector(sema->types, argument);
}

/* Returns what is wrong with the arguments for a scalar, vector or matrix, or NULL.
 * Moves `location` to an argument that is one too many. */
static const char *numeric_arguments_fault(const Sema *sema, TypeId type, Exprs arguments,
                                           Location *location)
{
    if (arguments.count == 1 && type_is_scalar(arguments.items[0]->type))
        return NULL;
    uint32_t wanted = type_component_count(sema->types, type);
    uint32_t given = 0;
    for (uint32_t i = 0; i < arguments.count; i++) {
        TypeId argument = arguments.items[i]->type;
        if (!gives_components(sema, argument, type))
            return "its arguments must be scalars, vectors or matrices";
        if (type_is_matrix(type) && type_is_matrix(argument))
            return arguments.count == 1 ? NULL : "a matrix argument must be the only one";
        if (given >= wanted) {
            *location = arguments.items[i]->location;
            return "there are more arguments than it can use";
        }
        given += type_component_count(sema->types, argument);
    }
    return given >= wanted ? NULL : "the arguments have too few components";
}

static bool is_plainly_constructed(TypeId type)
{
    ScalarKind scalar = type_scalar(type);
    return scalar_is_float(scalar) ? scalar == SCALAR_FLOAT && type_is_vector(type)
                                   : type_is_scalar_or_vector(type);
}

/* The module computes integer, bool and float vectors from specialization constants of their own
 * kind. It leaves every other constructor to run time, unless asked not to. */
static bool can_specialize_constructor(const Sema *sema, const Expr *expr, bool changes_domain)
{
    if (has_extension(sema, GL_EXT_spec_constant_composites))
        return is_plainly_constructed(expr->type) ||
               (type_is_numeric(expr->type) && expr->argument_count > 1);
    return is_plainly_constructed(expr->type) && !changes_domain;
}

static Expr *construct_from_one(Sema *sema, Location location, TypeId type, Expr *argument)
{
    Exprs arguments = {0};
    VECTOR_PUSH(sema->arena, &arguments, argument);
    return make_construct(sema, location, type, arguments);
}

/* A matrix loses its shape first if there is no matrix of the new component type. */
static Expr *convert_argument(Sema *sema, TypeId type, Expr *argument)
{
    ScalarKind from = type_scalar(argument->type);
    bool has_matrices =
        scalar_is_float(type_scalar(type)) && !scalar_is_storage_float(type_scalar(type));
    if (type_is_matrix(argument->type) && !has_matrices) {
        argument =
            construct_from_one(sema, argument->location, type_with_scalar(type, from), argument);
        argument = fold_if_possible(sema, argument);
    }
    if (from == type_scalar(type))
        quirk_raise_argument_precision(sema, argument);
    Expr *converted = convert_components(sema, argument, type_scalar(type));
    /* Unlike an implicit conversion, a written one keeps its operand's precision, until it is
     * folded or becomes part of a long vector. */
    if (takes_precision(sema, converted->type) && !expr_is_folded(converted) &&
        type_is_numeric(type) == type_is_numeric(converted->type))
        converted->precision = argument->precision;
    return converted;
}

static ScalarKind widened(ScalarKind scalar)
{
    return scalar_is_float(scalar) ? SCALAR_FLOAT
                                   : scalar_integer(32, scalar_class(scalar) == CLASS_SIGNED);
}

/* Converting a bool to a float is left to run time, except in a vector of bools and floats. */
static void specialize_bool_conversions(Exprs arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        if (argument->kind == EXPR_CONVERT && expr_is_specialized(argument->operand) &&
            type_scalar(argument->operand->type) == SCALAR_BOOL &&
            !needs_run_time(argument->operand))
            argument->flags |= EXPR_IS_SPECIALIZED;
    }
}

static Expr *build_numeric(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    bool changes_domain = false;
    bool is_constant = true;
    const Expr *first = arguments.items[0];
    for (uint32_t i = 0; i < arguments.count; i++) {
        ScalarKind from = type_scalar(arguments.items[i]->type);
        changes_domain |=
            scalar_is_float(type_scalar(type)) ? scalar_is_integer(from) : scalar_is_float(from);
        is_constant &= expr_is_constant(arguments.items[i]);
        arguments.items[i] = convert_argument(sema, type, arguments.items[i]);
    }
    if (arguments.count == 1 && arguments.items[0] != first && arguments.items[0]->type == type)
        return arguments.items[0];
    Expr *expr = make_construct(sema, location, type, arguments);
    if (is_constant && can_specialize_constructor(sema, expr, changes_domain)) {
        if (is_plainly_constructed(type) && !changes_domain)
            specialize_bool_conversions(arguments);
        propagate_specialization(expr);
    }
    Expr *folded = fold_if_possible(sema, expr);
    if (folded == expr && arguments.count > 1 && type_is_numeric(type))
        settle_precision(sema, expr);
    return folded;
}

/* A type that may only be stored can change its width and nothing else. So unless that is all it
 * takes, the value is built 32 bits wide and then narrowed. */
static Expr *construct_storage_only(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    ScalarKind to = type_scalar(type);
    TypeId wide = type_with_scalar(type, widened(to));
    Expr *value = arguments.items[0];
    ScalarKind from = type_scalar(value->type);
    bool keeps_shape = arguments.count == 1 && types_have_same_shape(value->type, type) &&
                       (!expr_is_folded(value) || value->type == wide);
    bool truncates =
        scalar_is_integer(from) && scalar_is_integer(to) && scalar_bits(from) > scalar_bits(to);
    if (!keeps_shape || (scalar_class(from) != scalar_class(to) && !truncates))
        return convert_components(sema, build_numeric(sema, location, wide, arguments), to);
    if (from == to)
        return make_construct(sema, location, type, arguments);
    value = convert_components(sema, value, to);
    if (truncates)
        value->flags |= EXPR_IS_TRUNCATION;
    return value;
}

/* Returns why the argument's components cannot become of this kind, or NULL. */
static const char *component_fault(Sema *sema, const Expr *argument, ScalarKind to)
{
    ScalarKind from = type_scalar(argument->type);
    if ((from == SCALAR_BOOL && scalar_is_storage_float(to)) ||
        (to == SCALAR_BOOL && scalar_is_storage_float(from)))
        return expr_is_folded(argument) ? NULL : "this format does not convert to or from bool";
    if (scalar_is_microscaling(to) && from != to && !expr_is_folded(argument))
        return "only a constant converts to a microscaling format";
    bool keeps_domain = to != SCALAR_BOOL && scalar_is_float(from) == scalar_is_float(to);
    if (!keeps_domain && !is_storage_only(sema, to))
        require_arithmetic(sema, argument->location, argument->type);
    return NULL;
}

static Expr *construct_numeric(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    const char *fault = numeric_arguments_fault(sema, type, arguments, &location);
    for (uint32_t i = 0; !fault && i < arguments.count; i++)
        fault = component_fault(sema, arguments.items[i], type_scalar(type));
    if (fault)
        return fail_constructor(sema, location, type, fault);
    if (type_is_numeric(type) && is_storage_only(sema, type_scalar(type)))
        return construct_storage_only(sema, location, type, arguments);
    if (type_is_matrix(type) && type_is_matrix(arguments.items[0]->type))
        sema_require(sema, location, FEATURE_matrix_from_matrix);
    return build_numeric(sema, location, type, arguments);
}

static bool convert_part(Sema *sema, Location location, Exprs arguments, uint32_t index,
                         TypeId part)
{
    Expr *argument = arguments.items[index];
    Expr *converted = convert_implicitly(sema, argument, part);
    if (converted)
        arguments.items[index] = converted;
    else if (part != TYPE_ERROR)
        fail_to_convert(sema, argument, location, part);
    return converted != NULL;
}

static TypeId sized_by_arguments(Sema *sema, TypeId type, Exprs arguments)
{
    const ArrayType *array = type_array_info(sema->types, type);
    TypeId element = adopt_array_sizes(sema, array->element, arguments.items[0]->type);
    if (array->size.sizing == SIZE_IMPLICIT)
        return type_array_of(sema->types, element, arguments.count);
    return element == array->element ? type : type_array(sema->types, element, array->size);
}

static Expr *construct_aggregate(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    if (type_is_array(type)) {
        sema_require(sema, location, FEATURE_array_values);
        type = sized_by_arguments(sema, type, arguments);
    }
    if (contains(sema, type, CONTAINS_OPAQUE | CONTAINS_UNSIZED_ARRAY))
        return fail_constructor(sema, location, type,
                                "it holds an opaque type or an unsized array");
    if (arguments.count != type_length(sema->types, type)) {
        REPORT(sema, location, DIAG_argument_count, spell(sema, type),
               type_length(sema->types, type), arguments.count);
        return sema_error_expr(sema, location);
    }
    for (uint32_t i = 0; i < arguments.count; i++) {
        TypeId part = type_is_array(type) ? type_element(sema->types, type)
                                          : type_struct_info(sema->types, type)->members[i].type;
        if (!convert_part(sema, location, arguments, i, part))
            return sema_error_expr(sema, location);
    }
    require_arithmetic(sema, location, type);
    Expr *expr = make_construct(sema, location, type, arguments);
    if (has_extension(sema, GL_EXT_spec_constant_composites) &&
        (arguments.count > 1 || type_is_struct(type)))
        propagate_specialization(expr);
    Expr *folded = fold_if_possible(sema, expr);
    if (folded == expr && arguments.count > 1)
        settle_precision(sema, expr);
    return folded;
}

/* sampler2D(texture, sampler) */
static Expr *construct_sampler(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    TypeId texture = TYPE_IMAGE(IMAGE_TEXTURE, type_scalar(type), image_dim(type),
                                type & IMAGE_FLAGS & ~(uint32_t)IMAGE_SHADOW);
    if (arguments.count != 2 || arguments.items[0]->type != texture ||
        !type_is_image_of(arguments.items[1]->type, IMAGE_SAMPLER))
        return fail_constructor(sema, location, type,
                                "it takes a texture of the same kind, and a sampler");
    return make_construct(sema, location, type, arguments);
}

/* From an address to an acceleration structure, or between a bindless image and its handle. */
static bool converts_handle(const Sema *sema, TypeId from, TypeId to)
{
    if (to == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE))
        return from == TYPE_SCALAR(SCALAR_UINT64) || from == TYPE_VECTOR(SCALAR_UINT, 2);
    if (type_kind(from) != KIND_IMAGE && type_kind(to) != KIND_IMAGE)
        return false;
    TypeId handle = type_kind(to) == KIND_IMAGE ? from : to;
    return has_extension(sema, GL_ARB_bindless_texture) &&
           (handle == TYPE_VECTOR(SCALAR_UINT, 2) || handle == TYPE_VECTOR(SCALAR_INT, 2));
}

static bool check_arguments(Sema *sema, Exprs arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (expr_is_error(arguments.items[i]) ||
            (arguments.count == 1 && !check_readable(sema, arguments.items[i])))
            return false;
    }
    return true;
}

static Expr *construct(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    if (contains(sema, type, CONTAINS_ERROR) || !check_arguments(sema, arguments))
        return sema_error_expr(sema, location);
    if (arguments.count == 0)
        return fail_constructor(sema, location, type, "it needs arguments");
    if (type_is_array(type) || type_is_struct(type))
        return construct_aggregate(sema, location, type, arguments);
    if (arguments.count == 1 && (type_kind(type) == KIND_REFERENCE ||
                                 type_kind(arguments.items[0]->type) == KIND_REFERENCE)) {
        Expr *expr = construct_with_reference(sema, location, type, arguments.items[0]);
        return expr ? expr
                    : fail_constructor(sema, location, type,
                                       "a reference converts to and from uint64_t and uvec2 only");
    }
    if (arguments.count == 1 && converts_handle(sema, arguments.items[0]->type, type))
        return make_unary(sema, location, EXPR_CONVERT, type, arguments.items[0]);
    if (type_is_cooperative_matrix(sema->types, type)) {
        const char *fault = cooperative_matrix_fault(sema, type, arguments);
        return fault ? fail_constructor(sema, location, type, fault)
                     : construct_cooperative_matrix(sema, location, type, arguments);
    }
    if (type_has_components(sema->types, type))
        return construct_numeric(sema, location, type, arguments);
    if (type_is_image_of(type, IMAGE_COMBINED) && dialect_is_vulkan(sema->dialect))
        return construct_sampler(sema, location, type, arguments);
    Expr *failure = fail_constructor(sema, location, type, "the type has no such constructor");
    /* Vulkan took the names of the old texture functions for types. */
    suggest_successor(sema, spell(sema, type), location);
    return failure;
}

Expr *sema_construct(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    Expr *expr = construct(sema, location, type, arguments);
    if (expr->kind == EXPR_CONVERT)
        expr->is_constructor = true;
    return expr;
}

Expr *sema_cast(Sema *sema, Location location, Range parentheses, TypeId type, Expr *operand)
{
    if (has_feature(sema, FEATURE_typecast) || sema->dialect->target.is_lenient) {
        sema_require(sema, location, FEATURE_typecast);
    } else {
        report_cast(sema, location, parentheses, type, operand);
        if (type_is_array(type) || type_is_struct(type))
            return sema_error_expr(sema, location);
    }
    if (type_is_array(type) || type_is_struct(type))
        return fail_constructor(sema, location, type,
                                "there is no typecast to an array or a struct");
    Exprs arguments = {0};
    VECTOR_PUSH(sema->arena, &arguments, operand);
    return sema_construct(sema, location, type, arguments);
}
