#include "codegen/types/parameterized.h"
#include "codegen/core/debug_hooks.h"
#include "codegen/target/target.h"

static const struct {
    SpvOp opcode;
    SpvCapability capability;
    char extension[28];
} families[FAMILY_COUNT] = {
    [FAMILY_LONG_VECTOR] = {SpvOpTypeVectorIdEXT, SpvCapabilityLongVectorEXT,
                            "SPV_EXT_long_vector"},
    [FAMILY_COOPERATIVE_MATRIX] = {SpvOpTypeCooperativeMatrixKHR, SpvCapabilityCooperativeMatrixKHR,
                                   "SPV_KHR_cooperative_matrix"},
    [FAMILY_COOPERATIVE_MATRIX_NV] = {SpvOpTypeCooperativeMatrixNV,
                                      SpvCapabilityCooperativeMatrixNV,
                                      "SPV_NV_cooperative_matrix"},
    [FAMILY_COOPERATIVE_VECTOR] = {SpvOpTypeVectorIdEXT, SpvCapabilityCooperativeVectorNV,
                                   "SPV_NV_cooperative_vector"},
    [FAMILY_TENSOR_LAYOUT] = {SpvOpTypeTensorLayoutNV, SpvCapabilityTensorAddressingNV,
                              "SPV_NV_tensor_addressing"},
    [FAMILY_TENSOR_VIEW] = {SpvOpTypeTensorViewNV, SpvCapabilityTensorAddressingNV,
                            "SPV_NV_tensor_addressing"},
    [FAMILY_TENSOR] = {SpvOpTypeTensorARM, SpvCapabilityTensorsARM, "SPV_ARM_tensors"},
};

Id type_parameter_id(Codegen *gen, const ArraySize *parameter)
{
    if (parameter->sizing != SIZE_SPECIALIZED)
        return uint_constant(gen, parameter->length);
    return gen->debug ? debug_length_aside(gen, parameter) : array_length_id(gen, parameter);
}

static void require_family(Codegen *gen, TypeFamily family)
{
    require(gen, families[family].capability, families[family].extension);
}

/* Holding a narrow type in one of these counts as computing with it. */
static void require_components(Codegen *gen, const ParameterizedType *info)
{
    bool is_matrix = info->family == FAMILY_COOPERATIVE_MATRIX;
    switch (info->scalar) {
    case SCALAR_FLOAT16: require(gen, SpvCapabilityFloat16, NULL); break;
    case SCALAR_INT8:
    case SCALAR_UINT8: require(gen, SpvCapabilityInt8, NULL); break;
    case SCALAR_INT16:
    case SCALAR_UINT16:
        if (info->family != FAMILY_LONG_VECTOR || info->parameters[0].sizing != SIZE_LITERAL)
            require(gen, SpvCapabilityInt16, NULL);
        break;
    case SCALAR_BFLOAT16:
        if (is_matrix)
            require(gen, SpvCapabilityBFloat16CooperativeMatrixKHR, NULL);
        break;
    case SCALAR_E5M2:
    case SCALAR_E4M3:
        if (is_matrix)
            require(gen, SpvCapabilityFloat8CooperativeMatrixEXT, NULL);
        break;
    default: break;
    }
}

static Id literal_vector_type(Codegen *gen, Id scalar, uint32_t length)
{
    if (length < 2 || length > 4)
        require_family(gen, FAMILY_LONG_VECTOR);
    return spirv_global(&gen->spirv, SpvOpTypeVector, 0, WORDS(scalar, length));
}

static Id parameter_operand(Codegen *gen, const ParameterizedType *info, uint32_t index)
{
    const ArraySize *parameter = &info->parameters[index];
    if (info->family == FAMILY_TENSOR_VIEW && index == VIEW_HAS_DIMENSIONS &&
        parameter->sizing == SIZE_LITERAL)
        return scalar_constant(gen, SCALAR_BOOL, (Scalar){.u = parameter->length != 0});
    return type_parameter_id(gen, parameter);
}

/* A tensor's bools stay bools wherever the tensor is. */
static Id component_type(Codegen *gen, const ParameterizedType *info, const Placement *placement)
{
    TypeId component = info->spirv_component ? info->spirv_component : TYPE_SCALAR(info->scalar);
    Id id = info->family == FAMILY_TENSOR ? numeric_type(gen, component)
                                          : placed_type(gen, component, placement);
    require_components(gen, info);
    return id;
}

Id parameterized_type(Codegen *gen, TypeId type, const Placement *placement)
{
    const ParameterizedType *info = type_parameterized_info(gen->types, type);
    if (info->family == FAMILY_LONG_VECTOR && info->parameters[0].sizing == SIZE_LITERAL)
        return literal_vector_type(gen, component_type(gen, info, placement),
                                   info->parameters[0].length);
    Id operands[1 + MAX_TYPE_PARAMETERS];
    uint32_t count = 0;
    uint32_t parameter_count = info->parameter_count;
    if (info->family == FAMILY_TENSOR_VIEW)
        parameter_count = VIEW_PERMUTATION + info->parameters[VIEW_DIMENSIONS].length;
    else if (info->family != FAMILY_TENSOR_LAYOUT)
        operands[count++] = component_type(gen, info, placement);
    for (uint32_t i = 0; i < parameter_count; i++)
        operands[count++] = parameter_operand(gen, info, i);
    require_family(gen, info->family);
    SpvOp opcode = families[info->family].opcode;
    if (type_is_cooperative_matrix(gen->types, type) &&
        !spirv_find_global(&gen->spirv, opcode, 0, (WordList){operands, count}))
        check_matrix_type_for_target(gen, info);
    return spirv_global(&gen->spirv, opcode, 0, (WordList){operands, count});
}

static Id emit_unsigned_length(Codegen *gen, TypeId type)
{
    const ParameterizedType *info = type_parameterized_info(gen->types, type);
    Id type_id = plain_type(gen, type);
    if (info->family == FAMILY_LONG_VECTOR && info->parameters[0].sizing == SIZE_LITERAL)
        return int_constant(gen, (int32_t)info->parameters[0].length);
    if (type_is_parameterized_vector(gen->types, type))
        return spirv_operands_of(&gen->spirv, type_id).items[1];
    SpvOp opcode = info->family == FAMILY_COOPERATIVE_MATRIX ? SpvOpCooperativeMatrixLengthKHR
                                                             : SpvOpCooperativeMatrixLengthNV;
    return emit_operation(gen, opcode, numeric_type(gen, TYPE_UINT), WORDS(type_id));
}

Id emit_parameterized_length(Codegen *gen, const Expr *expr)
{
    Id length = emit_unsigned_length(gen, expr->operand->type);
    Id type = numeric_type(gen, TYPE_INT);
    if (!gen->is_specializing)
        return emit_operation(gen, SpvOpBitcast, type, WORDS(length));
    Id zero = int_constant(gen, 0);
    return emit_operation(gen, SpvOpIAdd, type, WORDS(length, zero));
}

Id emit_with_scalar(Codegen *gen, Operator op, Value left, Value right, Traits traits)
{
    bool scalar_is_first = type_is_scalar(left.type);
    Value scalar = scalar_is_first ? left : right;
    Value whole = scalar_is_first ? right : left;
    ScalarKind kind = type_scalar(whole.type);
    bool is_matrix = type_is_cooperative_matrix(gen->types, whole.type);
    bool is_cooperative = !type_is_family(gen->types, whole.type, FAMILY_LONG_VECTOR);
    if (op == OP_MULTIPLY && (is_matrix || (is_cooperative && scalar_is_float(kind)))) {
        SpvOp opcode = is_matrix ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar;
        return mark(gen,
                    emit_operation(gen, opcode, type_of(gen, whole.id), WORDS(whole.id, scalar.id)),
                    traits);
    }
    /* This is an increment, whose step is signed, and a matrix only adds its own type. */
    if (is_matrix)
        scalar = (Value){number_constant(gen, TYPE_SCALAR(kind), 1), TYPE_SCALAR(kind)};
    Value splat = {.type = type_with_scalar(whole.type, type_scalar(scalar.type))};
    splat.id = emit_splat(gen, scalar.id, plain_type(gen, splat.type), traits.is_relaxed);
    return scalar_is_first && !is_cooperative
               ? emit_arithmetic(gen, op, whole.type, splat, whole, traits)
               : emit_arithmetic(gen, op, whole.type, whole, splat, traits);
}

void require_use_conversion(Codegen *gen)
{
    if (was_requested(gen, GL_EXT_cooperative_matrix_maintenance1))
        require(gen, SpvCapabilityCooperativeMatrixConversionsEXT,
                "SPV_EXT_cooperative_matrix_maintenance1");
    else
        require(gen, SpvCapabilityCooperativeMatrixConversionsNV, "SPV_NV_cooperative_matrix2");
}
