/* From what is written in <...> to a type. */
#include "sema/constants/constants.h"
#include "sema/nodes.h"
#include "sema/types/types.h"
#include "spirv/grammar/enums.h"

/* No instruction could list more components. */
enum { MAX_LENGTH = 65535 };

/* How a template's first argument gives the components. */
typedef enum ComponentForm { NO_COMPONENT, ANY_SCALAR, NUMERIC_SCALAR, BIT_WIDTH } ComponentForm;

typedef struct TemplateRule {
    TypeFamily family;
    ComponentForm component;
    uint8_t fewest, most; /* values, a bit width included */
    char usage[52];
} TemplateRule;

static const TemplateRule rules[TEMPLATE_COUNT] = {
    [TEMPLATE_VECTOR] = {FAMILY_LONG_VECTOR, ANY_SCALAR, 1, 1, "type, length"},
    [TEMPLATE_MATRIX] = {FAMILY_COOPERATIVE_MATRIX, NUMERIC_SCALAR, 4, 4,
                         "type, scope, rows, columns, use"},
    [TEMPLATE_FLOAT_MATRIX_NV] = {FAMILY_COOPERATIVE_MATRIX_NV, BIT_WIDTH, 4, 4,
                                  "bits, scope, rows, columns"},
    [TEMPLATE_INT_MATRIX_NV] = {FAMILY_COOPERATIVE_MATRIX_NV, BIT_WIDTH, 4, 4,
                                "bits, scope, rows, columns"},
    [TEMPLATE_UINT_MATRIX_NV] = {FAMILY_COOPERATIVE_MATRIX_NV, BIT_WIDTH, 4, 4,
                                 "bits, scope, rows, columns"},
    [TEMPLATE_VECTOR_NV] = {FAMILY_COOPERATIVE_VECTOR, NUMERIC_SCALAR, 1, 1, "type, length"},
    [TEMPLATE_TENSOR_LAYOUT] = {FAMILY_TENSOR_LAYOUT, NO_COMPONENT, 1, 2,
                                "dimensions[, clamp mode]"},
    [TEMPLATE_TENSOR_VIEW] = {FAMILY_TENSOR_VIEW, NO_COMPONENT, 1,
                              VIEW_PERMUTATION + MAX_TENSOR_DIMENSIONS,
                              "dimensions[, has dimensions[, permutation...]]"},
    [TEMPLATE_TENSOR] = {FAMILY_TENSOR, ANY_SCALAR, 1, 1, "type, rank"},
};

static bool read_parameter(Sema *sema, Expr *value, bool may_be_bool, ArraySize *parameter)
{
    bool is_bool = may_be_bool && value->type == TYPE_BOOL;
    int64_t number = 0;
    if (expr_is_specialized(value) && (is_bool || type_is_integer_scalar(value->type))) {
        /* That gives one type wherever this one is used. */
        *parameter = specialized_size(sema, as_named_constant(sema, value));
        return check_module_constant(sema, value, "a type's parameter");
    }
    if (is_bool && expr_is_folded(value))
        number = value->constant.values[0].i;
    else if (!constant_integer(sema, value, "a type's parameter", &number))
        return false;
    if (number < 0 || number > INT32_MAX) {
        fail_on(sema, value, value->location, DIAG_type_parameter_out_of_range);
        return false;
    }
    *parameter = (ArraySize){.length = (uint32_t)number};
    return true;
}

/* Turns the first parameter into the component type. */
static const char *take_bit_width(ParameterizedType *type, TypeTemplate which)
{
    ArraySize width = type->parameters[0];
    uint32_t bits = width.sizing == SIZE_LITERAL ? width.length : 0;
    type->parameter_count--;
    memmove(type->parameters, type->parameters + 1, type->parameter_count * sizeof width);
    if (which == TEMPLATE_FLOAT_MATRIX_NV) {
        type->scalar = bits == 16 ? SCALAR_FLOAT16 : bits == 32 ? SCALAR_FLOAT : SCALAR_DOUBLE;
        return bits == scalar_bits(type->scalar) ? NULL : "its components have 16, 32 or 64 bits";
    }
    type->scalar = scalar_integer(bits, which == TEMPLATE_INT_MATRIX_NV);
    return scalar_bits(type->scalar) <= 32 ? NULL : "its components have 8, 16 or 32 bits";
}

static const char *take_component(ParameterizedType *type, ComponentForm form, TypeId component)
{
    if (type->family == FAMILY_COOPERATIVE_MATRIX && type_kind(component) == KIND_SPIRV) {
        type->spirv_component = component;
        component = TYPE_FLOAT;
    }
    if (!type_is_scalar(component))
        return "its components must be of a scalar type";
    if (form == NUMERIC_SCALAR && component == TYPE_BOOL)
        return "its components must be numbers";
    type->scalar = type_scalar(component);
    if (scalar_is_microscaling(type->scalar) &&
        (type->family == FAMILY_COOPERATIVE_MATRIX || type->family == FAMILY_TENSOR))
        return "its components cannot be of a microscaling format";
    return NULL;
}

/* A specialized value is the application's to get right. */
static const char *check_extent(ParameterizedType *type)
{
    if (type->family == FAMILY_COOPERATIVE_MATRIX) {
        ArraySize use = type->parameters[MATRIX_USE];
        return use.sizing == SIZE_SPECIALIZED ||
                       use.length <= SpvCooperativeMatrixUseMatrixAccumulatorKHR
                   ? NULL
                   : "its use must be gl_MatrixUseA, gl_MatrixUseB or gl_MatrixUseAccumulator";
    }
    ArraySize *count = &type->parameters[0];
    if (count->length >= 1 && count->length <= MAX_LENGTH)
        return NULL;
    if (count->sizing == SIZE_SPECIALIZED) {
        count->length = 1;
        return NULL;
    }
    return type->family == FAMILY_TENSOR ? "its rank must be from 1 to 65535"
                                         : "its length must be from 1 to 65535";
}

static const char *permutation_fault(const ParameterizedType *view)
{
    const ArraySize *dimensions = &view->parameters[VIEW_DIMENSIONS];
    unsigned seen = 0;
    for (uint32_t i = 0; dimensions->sizing == SIZE_LITERAL && i < dimensions->length; i++) {
        const ArraySize *place = &view->parameters[VIEW_PERMUTATION + i];
        if (place->sizing != SIZE_LITERAL)
            continue;
        if (place->length >= dimensions->length || ((seen >> place->length) & 1U))
            return "its permutation must name each dimension once";
        seen |= 1U << place->length;
    }
    return NULL;
}

/* SPIR-V takes only integers of 32 bits for these. */
static const char *width_fault(const ParameterizedType *type)
{
    bool is_matrix =
        type->family == FAMILY_COOPERATIVE_MATRIX || type->family == FAMILY_COOPERATIVE_MATRIX_NV;
    for (uint32_t i = 0; !is_matrix && type->family != FAMILY_TENSOR && i < type->parameter_count;
         i++) {
        const Expr *value = type->parameters[i].specialization;
        if (value && value->type != TYPE_BOOL && scalar_bits(type_scalar(value->type)) != 32)
            return "a specialization constant in it must be an int or a uint";
    }
    return NULL;
}

/* The clamp mode and `has dimensions` default to 0, and the permutation to the identity. */
static const char *add_defaults(ParameterizedType *type, uint32_t count)
{
    for (uint32_t i = type->parameter_count; i < count; i++)
        type->parameters[i].length = i < VIEW_PERMUTATION ? 0 : i - VIEW_PERMUTATION;
    type->parameter_count = count;
    uint32_t dimensions = type->parameters[0].length;
    if (dimensions < 1 || dimensions > MAX_TENSOR_DIMENSIONS)
        return "it has from 1 to 5 dimensions";
    if (type->family == FAMILY_TENSOR_VIEW)
        return permutation_fault(type);
    const ArraySize *clamp_mode = &type->parameters[1];
    return clamp_mode->sizing == SIZE_LITERAL &&
                   clamp_mode->length > SpvTensorClampModeRepeatMirrored
               ? "its clamp mode must be one of gl_CooperativeMatrixClampMode*"
               : NULL;
}

/* Returns what is wrong with the type, or NULL. */
static const char *complete(ParameterizedType *type, TypeTemplate which, TypeId component)
{
    const TemplateRule *rule = &rules[which];
    if (rule->component == NO_COMPONENT)
        return add_defaults(type, rule->most);
    if (rule->component == BIT_WIDTH)
        return take_bit_width(type, which);
    const char *fault = take_component(type, rule->component, component);
    return fault ? fault : check_extent(type);
}

static Feature feature_of_tensor(ScalarKind scalar)
{
    switch (scalar) {
    case SCALAR_BFLOAT16: return FEATURE_tensor_of_bfloat16;
    case SCALAR_E5M2: return FEATURE_tensor_of_e5m2;
    case SCALAR_E4M3: return FEATURE_tensor_of_e4m3;
    default: return FEATURE_always;
    }
}

TypeId sema_parameterized_type(Sema *sema, Location location, TypeTemplate which,
                               const TypeArguments *arguments)
{
    const TemplateRule *rule = &rules[which];
    bool takes_type = rule->component == ANY_SCALAR || rule->component == NUMERIC_SCALAR;
    ParameterizedType type = {.family = rule->family, .parameter_count = arguments->values.count};
    if (arguments->has_component && arguments->component == TYPE_ERROR)
        return TYPE_ERROR;
    if (arguments->has_component != takes_type || type.parameter_count < rule->fewest ||
        type.parameter_count > rule->most) {
        REPORT(sema, location, DIAG_type_parameter_list,
               keyword_spelling(ROLE_PARAMETERIZED, which), rule->usage);
        return TYPE_ERROR;
    }
    for (uint32_t i = 0; i < type.parameter_count; i++) {
        bool may_be_bool = which == TEMPLATE_TENSOR_VIEW && i == VIEW_HAS_DIMENSIONS;
        if (!read_parameter(sema, arguments->values.items[i], may_be_bool, &type.parameters[i]))
            return TYPE_ERROR;
    }
    const char *fault = width_fault(&type);
    if (!fault)
        fault = complete(&type, which, arguments->component);
    if (fault) {
        REPORT(sema, location, DIAG_invalid_type_parameter,
               keyword_spelling(ROLE_PARAMETERIZED, which), fault);
        return TYPE_ERROR;
    }
    if (type.family == FAMILY_TENSOR)
        sema_require(sema, location, feature_of_tensor(type.scalar));
    TypeId made = type_parameterized(sema->types, &type);
    if (contains(sema, made, CONTAINS_COOPERATIVE)) {
        sema->unit->flags |= UNIT_VULKAN_MEMORY_MODEL;
        note_memory_model_cause(sema, location);
    }
    return made;
}
