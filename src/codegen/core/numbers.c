/* The types of scalars, vectors and matrices, and scalar constants: what even a type or a debug
 * record is made of. */
#include "codegen/core/core.h"
#include "codegen/core/debug_hooks.h"
#include "fold/fold.h"

/* Types */

static Id make_encoded_float(Codegen *gen, ScalarKind kind)
{
    static const struct {
        SpvFPEncoding encoding;
        SpvCapability capability;
        const char *extension;
    } formats[SCALAR_COUNT - SCALAR_BFLOAT16] = {
        {SpvFPEncodingBFloat16KHR, SpvCapabilityBFloat16TypeKHR, "SPV_KHR_bfloat16"},
        {SpvFPEncodingFloat8E5M2EXT, SpvCapabilityFloat8EXT, "SPV_EXT_float8"},
        {SpvFPEncodingFloat8E4M3EXT, SpvCapabilityFloat8EXT, "SPV_EXT_float8"},
        {SpvFPEncodingFloat4E2M1EXT, SpvCapabilityFloat4EXT, "SPV_EXT_ocp_microscaling_types"},
        {SpvFPEncodingFloat6E3M2EXT, SpvCapabilityFloat6EXT, "SPV_EXT_ocp_microscaling_types"},
        {SpvFPEncodingFloat6E2M3EXT, SpvCapabilityFloat6EXT, "SPV_EXT_ocp_microscaling_types"},
        {SpvFPEncodingFloat8UnsignedE8M0EXT, SpvCapabilityFloat8UnsignedE8M0EXT,
         "SPV_EXT_ocp_microscaling_types"},
        {SpvFPEncodingMXInt8EXT, SpvCapabilityMXInt8EXT, "SPV_EXT_ocp_microscaling_types"},
    };
    unsigned row = kind - SCALAR_BFLOAT16;
    require(gen, formats[row].capability, formats[row].extension);
    return spirv_global(&gen->spirv, SpvOpTypeFloat, 0,
                        WORDS(scalar_bits(kind), formats[row].encoding));
}

static Id make_scalar(Codegen *gen, ScalarKind kind)
{
    Builder *spirv = &gen->spirv;
    uint32_t bits = scalar_bits(kind);
    if (kind == SCALAR_BOOL)
        return spirv_global(spirv, SpvOpTypeBool, 0, NO_WORDS);
    spirv->has_narrow_types |= bits < 32;
    if (scalar_is_storage_float(kind))
        return make_encoded_float(gen, kind);
    if (bits == 64)
        spirv_capability(spirv, kind == SCALAR_DOUBLE ? SpvCapabilityFloat64 : SpvCapabilityInt64);
    if (scalar_is_float(kind))
        return spirv_global(spirv, SpvOpTypeFloat, 0, WORDS(bits));
    return spirv_type(spirv, SpvOpTypeInt, bits, scalar_class(kind) == CLASS_SIGNED);
}

Id vector_type(Codegen *gen, Id scalar, uint32_t size)
{
    return size == 1 ? scalar : spirv_type(&gen->spirv, SpvOpTypeVector, scalar, size);
}

static Id make_numeric(Codegen *gen, TypeId type)
{
    if (type_is_scalar(type))
        return make_scalar(gen, type_scalar(type));
    Id part = numeric_type(gen, type_element(gen->types, type));
    if (type_is_vector(type))
        return vector_type(gen, part, type_rows(type));
    return spirv_type(&gen->spirv, SpvOpTypeMatrix, part, type_columns(type));
}

Id declare_numeric_type(Codegen *gen, TypeId type, Id *known)
{
    *known = make_numeric(gen, type);
    if (gen->debug && type_is_scalar(type))
        debug_scalar_type(gen, *known, type_scalar(type));
    return *known;
}

uint32_t largest_scalar_size(const Codegen *gen, Id type)
{
    uint32_t size = sizeof(uint64_t);
    while (size > 1 && !holds_address(gen, type) &&
           !spirv_type_contains(&gen->spirv, type, SpvOpTypeInt, 8 * size) &&
           !spirv_type_contains(&gen->spirv, type, SpvOpTypeFloat, 8 * size))
        size /= 2;
    return size;
}

/* Constants */

static uint32_t encode(ScalarKind kind, Scalar value, uint32_t words[2])
{
    uint64_t bits = fold_encode(value, kind);
    words[0] = (uint32_t)bits;
    words[1] = (uint32_t)(bits >> 32);
    return scalar_bits(kind) == 64 ? 2 : 1;
}

void append_literal(Codegen *gen, Words *words, ScalarKind kind, Scalar value)
{
    uint32_t encoded[2];
    uint32_t count = encode(kind, value, encoded);
    words_append(gen->arena, words, encoded, count);
}

Id scalar_constant(Codegen *gen, ScalarKind kind, Scalar value)
{
    Id type = numeric_type(gen, TYPE_SCALAR(kind));
    if (kind == SCALAR_BOOL)
        return spirv_global(&gen->spirv, value.u ? SpvOpConstantTrue : SpvOpConstantFalse, type,
                            NO_WORDS);
    uint64_t bits = fold_encode(value, kind);
    if (scalar_bits(kind) < 64)
        return spirv_constant(&gen->spirv, type, (uint32_t)bits);
    return spirv_global(&gen->spirv, SpvOpConstant, type,
                        WORDS((uint32_t)bits, (uint32_t)(bits >> 32)));
}

Id specialization_constant(Codegen *gen, ScalarKind kind, Scalar default_value, uint32_t id)
{
    Id type = numeric_type(gen, TYPE_SCALAR(kind));
    uint32_t words[2];
    WordList operands = {words, kind == SCALAR_BOOL ? 0 : encode(kind, default_value, words)};
    SpvOp opcode = kind != SCALAR_BOOL ? SpvOpSpecConstant
                   : default_value.u   ? SpvOpSpecConstantTrue
                                       : SpvOpSpecConstantFalse;
    Id constant = spirv_fresh_global(&gen->spirv, opcode, type, operands);
    spirv_decorate(&gen->spirv, constant, WORDS(SpvDecorationSpecId, id));
    return constant;
}

static Id index_constant(Codegen *gen, ScalarKind kind, int64_t value, Id small[SMALL_INDEX_COUNT])
{
    if (value < 0 || value >= SMALL_INDEX_COUNT)
        return scalar_constant(gen, kind, (Scalar){.i = value});
    if (!small[value])
        small[value] = scalar_constant(gen, kind, (Scalar){.i = value});
    return small[value];
}

Id uint_constant(Codegen *gen, uint32_t value)
{
    return index_constant(gen, SCALAR_UINT, value, gen->small_uints);
}

Id int_constant(Codegen *gen, int32_t value)
{
    return index_constant(gen, SCALAR_INT, value, gen->small_ints);
}
