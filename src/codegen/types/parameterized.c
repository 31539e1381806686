/* The types written with <...>: cooperative matrices and vectors, long vectors and tensors. */
#include "codegen/core/debug_hooks.h"
#include "codegen/target/target.h"
#include "codegen/types/types.h"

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

/* A literal one is a uint. */
static Id type_parameter_id(Codegen *gen, const ArraySize *parameter)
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
