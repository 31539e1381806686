/* Changing the kind of a value's components. */
#include "codegen/expr/expr.h"
#include "codegen/quirks/quirks.h"

static Id convert_to_bool(Codegen *gen, Value operand, Id type)
{
    ScalarKind from = type_scalar(operand.type);
    bool is_float = scalar_is_float(from);
    ScalarKind zero_kind = is_float ? from : scalar_integer(scalar_bits(from), false);
    Id zero = number_constant(gen, type_with_scalar(operand.type, zero_kind), 0);
    return emit_operation(gen, is_float ? SpvOpFUnordNotEqual : SpvOpINotEqual, type,
                          WORDS(operand.id, zero));
}

static Id convert_from_bool(Codegen *gen, Id operand, TypeId result, Id type)
{
    quirk_made_early(number_constant(gen, TYPE_SCALAR(type_scalar(result)), 0));
    quirk_made_early(number_constant(gen, TYPE_SCALAR(type_scalar(result)), 1));
    Id zero = number_constant(gen, result, 0);
    Id one = number_constant(gen, result, 1);
    return emit_operation(gen, SpvOpSelect, type, WORDS(operand, one, zero));
}

/* As a constant operation, OpUConvert takes SPIR-V 1.4 or AMD's extension. */
static bool has_unsigned_convert(const Codegen *gen)
{
    return !gen->is_specializing || targets_spirv(gen, SPIRV_1_4) ||
           spirv_has_extension(&gen->spirv, "SPV_AMD_gpu_shader_int16");
}

static Id resize_by_sign_extension(Codegen *gen, Value operand, ScalarKind to, Id type)
{
    unsigned bits = scalar_bits(type_scalar(operand.type));
    Id resized = emit_operation(gen, SpvOpSConvert, type, WORDS(operand.id));
    if (scalar_bits(to) < bits)
        return resized;
    Id ones = scalar_constant(gen, scalar_integer(scalar_bits(to), false),
                              (Scalar){.u = ((uint64_t)1 << bits) - 1});
    Id mask = repeated_constant(gen, type, ones);
    return emit_operation(gen, SpvOpBitwiseAnd, type, WORDS(resized, mask));
}

/* The width changes first, extending as the source's sign says; then the sign. */
static Id convert_integer(Codegen *gen, Value operand, TypeId result, Id type)
{
    ScalarKind from = type_scalar(operand.type);
    ScalarKind to = type_scalar(result);
    bool is_signed = scalar_class(from) == CLASS_SIGNED;
    Id value = operand.id;
    if (scalar_bits(from) != scalar_bits(to)) {
        Id resized =
            plain_type(gen, type_with_scalar(result, scalar_integer(scalar_bits(to), is_signed)));
        value = is_signed || has_unsigned_convert(gen)
                    ? emit_operation(gen, is_signed ? SpvOpSConvert : SpvOpUConvert, resized,
                                     WORDS(value))
                    : resize_by_sign_extension(gen, operand, to, resized);
    }
    if (scalar_class(from) == scalar_class(to))
        return value;
    if (!gen->is_specializing)
        return emit_operation(gen, SpvOpBitcast, type, WORDS(value));
    /* OpBitcast has no constant form. */
    Id zero =
        number_constant(gen, type_with_scalar(result, scalar_integer(scalar_bits(to), false)), 0);
    return emit_operation(gen, SpvOpIAdd, type, WORDS(value, zero));
}

static SpvOp float_conversion(ScalarKind from, ScalarKind to)
{
    if (!scalar_is_float(to))
        return scalar_class(to) == CLASS_SIGNED ? SpvOpConvertFToS : SpvOpConvertFToU;
    if (!scalar_is_float(from))
        return scalar_class(from) == CLASS_SIGNED ? SpvOpConvertSToF : SpvOpConvertUToF;
    return SpvOpFConvert;
}

/* To or from a buffer reference, or to an acceleration structure. */
static Id convert_address(Codegen *gen, Value operand, TypeId result, Id type)
{
    SpvOp opcode = SpvOpBitcast;
    if (type_kind(result) == KIND_HANDLE)
        opcode = SpvOpConvertUToAccelerationStructureKHR;
    else if (type_is_scalar(operand.type))
        opcode = SpvOpConvertUToPtr;
    else if (type_is_scalar(result))
        opcode = SpvOpConvertPtrToU;
    else if (type_is_vector(operand.type) || type_is_vector(result))
        spirv_extension_before(&gen->spirv, "SPV_KHR_physical_storage_buffer", SPIRV_1_5);
    /* The NV extension has no such conversion. */
    if (type_kind(result) == KIND_HANDLE && was_requested(gen, GL_NV_ray_tracing) &&
        !was_requested(gen, GL_EXT_ray_query))
        require(gen, SpvCapabilityRayTracingKHR, "SPV_KHR_ray_tracing");
    return spirv_emit(&gen->spirv, opcode, type, WORDS(operand.id));
}

/* Declares what converting a cooperative matrix to another use needs. */
static void require_use_conversion(Codegen *gen)
{
    if (was_requested(gen, GL_EXT_cooperative_matrix_maintenance1))
        require(gen, SpvCapabilityCooperativeMatrixConversionsEXT,
                "SPV_EXT_cooperative_matrix_maintenance1");
    else
        require(gen, SpvCapabilityCooperativeMatrixConversionsNV, "SPV_NV_cooperative_matrix2");
}

Id emit_conversion(Codegen *gen, Value operand, TypeId result, Traits traits)
{
    Id type = plain_type(gen, result);
    if (!type_has_components(gen->types, operand.type) || !type_has_components(gen->types, result))
        return mark(gen, convert_address(gen, operand, result, type), traits);
    ScalarKind from = type_scalar(operand.type);
    ScalarKind to = type_scalar(result);
    if (type_is_matrix(result))
        return emit_by_columns(gen, SpvOpFConvert, type, operand.id, 0, traits);
    bool changes_use = type_is_cooperative_matrix(gen->types, result) &&
                       !types_have_same_shape(operand.type, result);
    if (changes_use)
        require_use_conversion(gen);
    Id value = 0;
    if (changes_use && (from == to || (scalar_is_integer(from) && scalar_is_integer(to) &&
                                       scalar_bits(from) == scalar_bits(to))))
        value = emit_operation(gen, SpvOpCooperativeMatrixConvertUseEXT, type, WORDS(operand.id));
    else if (to == SCALAR_BOOL)
        value = convert_to_bool(gen, operand, type);
    else if (from == SCALAR_BOOL)
        value = convert_from_bool(gen, operand.id, result, type);
    else if (scalar_is_integer(from) && scalar_is_integer(to))
        value = convert_integer(gen, operand, result, type);
    else
        value = emit_operation(gen, float_conversion(from, to), type, WORDS(operand.id));
    return quirk_conversion_is_undecorated(gen, from, to) ? value : mark(gen, value, traits);
}
