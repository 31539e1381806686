/* Binds a pattern's generics to an argument's type, and gives the type that it then stands for. */
#include "builtins/pattern.h"

static void bind_size(uint8_t *size, unsigned value)
{
    if (*size == 0)
        *size = (uint8_t)value;
}

static void bind_scalar(const Pattern *pattern, ScalarKind scalar, Binding *binding)
{
    if (pattern->scalar == GENERIC_T && !binding->has_scalar) {
        binding->scalar = scalar;
        binding->has_scalar = true;
    }
}

static void deduce_sizes(const Pattern *pattern, TypeId argument, Binding *binding)
{
    switch (pattern->kind) {
    case PATTERN_GENERIC:
    case PATTERN_SQUARE: bind_size(&binding->rows, type_rows(argument)); break;
    case PATTERN_ROW: bind_size(&binding->columns, type_rows(argument)); break;
    case PATTERN_MATRIX:
        bind_size(&binding->rows, type_rows(argument));
        bind_size(&binding->columns, type_columns(argument));
        break;
    case PATTERN_TRANSPOSED:
        bind_size(&binding->rows, type_columns(argument));
        bind_size(&binding->columns, type_rows(argument));
        break;
    default: break;
    }
}

void pattern_deduce(const TypeTable *types, const Pattern *pattern, TypeId argument,
                    Binding *binding)
{
    if (pattern->array_length && type_is_array(argument))
        argument = type_array_info(types, argument)->element;
    if (type_is_numeric(argument)) {
        bind_scalar(pattern, type_scalar(argument), binding);
        deduce_sizes(pattern, argument, binding);
    } else if (type_kind(argument) == KIND_IMAGE && pattern->kind == PATTERN_IMAGE) {
        bind_scalar(pattern, type_scalar(argument), binding);
        if (!binding->image)
            binding->image = argument;
    } else if (type_kind(argument) == KIND_PARAMETERIZED) {
        bind_scalar(pattern, type_parameterized_info(types, argument)->scalar, binding);
        if (pattern->kind == PATTERN_GENERIC && !binding->long_vector)
            binding->long_vector = argument;
    }
}

static ScalarKind scalar_of(const Pattern *pattern, const Binding *binding)
{
    if (pattern->scalar < SCALAR_COUNT)
        return (ScalarKind)pattern->scalar;
    if (pattern->scalar == GENERIC_T)
        return binding->scalar;
    return scalar_integer(scalar_bits(binding->scalar), pattern->scalar == GENERIC_SIGNED_T);
}

static TypeId long_vector_like(TypeTable *types, TypeId model, ScalarKind scalar)
{
    ParameterizedType description = *type_parameterized_info(types, model);
    if (description.scalar == scalar)
        return model;
    description.scalar = scalar;
    return type_parameterized(types, &description);
}

static TypeId long_vector_of(TypeTable *types, ScalarKind scalar, uint32_t length)
{
    ParameterizedType description = {.family = FAMILY_LONG_VECTOR,
                                     .scalar = scalar,
                                     .parameter_count = 1,
                                     .parameters = {{.length = length}}};
    return type_parameterized(types, &description);
}

static TypeId element_type(TypeTable *types, const Pattern *pattern, const Binding *binding,
                           TypeId argument)
{
    ScalarKind scalar = scalar_of(pattern, binding);
    switch (pattern->kind) {
    case PATTERN_SIZED: return type_vector(scalar, pattern->value);
    case PATTERN_LONG_VECTOR: return long_vector_of(types, scalar, pattern->value);
    case PATTERN_GENERIC:
        return binding->long_vector ? long_vector_like(types, binding->long_vector, scalar)
                                    : type_vector(scalar, binding->rows);
    case PATTERN_ROW: return type_vector(scalar, binding->columns);
    case PATTERN_MATRIX: return TYPE_MATRIX(scalar, binding->columns, binding->rows);
    case PATTERN_TRANSPOSED: return TYPE_MATRIX(scalar, binding->rows, binding->columns);
    case PATTERN_SQUARE: return TYPE_MATRIX(scalar, binding->rows, binding->rows);
    case PATTERN_IMAGE:
        return type_kind(argument) == KIND_IMAGE && (pattern->value >> image_class(argument) & 1U)
                   ? argument
                   : TYPE_ERROR;
    case PATTERN_FAMILY:
        return type_is_family(types, argument, (TypeFamily)pattern->value) ? argument : TYPE_ERROR;
    case PATTERN_ANY: return argument;
    default: return pattern->value;
    }
}

TypeId pattern_type(TypeTable *types, const Pattern *pattern, const Binding *binding,
                    TypeId argument)
{
    if (pattern->array_length == 0)
        return element_type(types, pattern, binding, argument);
    TypeId given = type_is_array(argument) ? type_array_info(types, argument)->element : TYPE_ERROR;
    TypeId element = element_type(types, pattern, binding, given);
    if (element == TYPE_ERROR)
        return TYPE_ERROR;
    if (pattern->array_length == ANY_LENGTH)
        return element == given ? argument : TYPE_ERROR;
    return type_array_of(types, element, pattern->array_length);
}
