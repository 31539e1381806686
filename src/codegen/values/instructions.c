/* The instructions that everything else is made of. Inside a specialization constant's expression,
 * each has a form that is a constant of the module. */
#include "codegen/values/values.h"

static void require_narrow_arithmetic(Codegen *gen, Id type)
{
    if (spirv_type_contains(&gen->spirv, type, SpvOpTypeInt, 8))
        require(gen, SpvCapabilityInt8, NULL);
    if (spirv_type_contains(&gen->spirv, type, SpvOpTypeInt, 16))
        require(gen, SpvCapabilityInt16, NULL);
    if (spirv_type_contains(&gen->spirv, type, SpvOpTypeFloat, 16))
        require(gen, SpvCapabilityFloat16, NULL);
}

NOT_INLINED static Id specialized_operation(Codegen *gen, SpvOp opcode, Id type, WordList operands)
{
    uint32_t *words = arena_allocate(gen->arena, (1 + operands.count) * sizeof *words);
    words[0] = opcode;
    for (uint32_t i = 0; i < operands.count; i++)
        words[1 + i] = operands.items[i];
    /* Such an operation is outside the code that the builder searches for narrow arithmetic. */
    if (type != gen->numeric_types[SCALAR_UINT][0][0])
        require_narrow_arithmetic(gen, type);
    return spirv_fresh_global(&gen->spirv, SpvOpSpecConstantOp, type,
                              (WordList){words, 1 + operands.count});
}

Id emit_operation(Codegen *gen, SpvOp opcode, Id type, WordList operands)
{
    return gen->is_specializing ? specialized_operation(gen, opcode, type, operands)
                                : spirv_emit(&gen->spirv, opcode, type, operands);
}

Id emit_selection(Codegen *gen, SpvOp opcode, Id type, WordList operands)
{
    return gen->is_specializing && spirv_is_constant(&gen->spirv, operands.items[0])
               ? specialized_operation(gen, opcode, type, operands)
               : spirv_emit(&gen->spirv, opcode, type, operands);
}

Id emit_extract(Codegen *gen, Id composite, uint32_t index)
{
    Id type = part_type(gen, type_of(gen, composite), index);
    return emit_selection(gen, SpvOpCompositeExtract, type, WORDS(composite, index));
}

Id emit_construct(Codegen *gen, Id type, WordList parts)
{
    if (gen->is_specializing) {
        bool is_specialized = false;
        for (uint32_t i = 0; i < parts.count; i++)
            is_specialized |= spirv_is_spec_constant(&gen->spirv, parts.items[i]);
        return composite_constant(gen, type, parts, is_specialized);
    }
    if (is_replicated(gen, type, parts))
        return spirv_emit(&gen->spirv, SpvOpCompositeConstructReplicateEXT, type,
                          WORDS(parts.items[0]));
    return spirv_emit(&gen->spirv, SpvOpCompositeConstruct, type, parts);
}

Id emit_shuffle(Codegen *gen, Id vector, Swizzle swizzle)
{
    if (swizzle.count == 1)
        return emit_extract(gen, vector, swizzle.components[0]);
    Id type = vector_type(gen, part_type(gen, type_of(gen, vector), 0), swizzle.count);
    uint32_t operands[6] = {vector, vector};
    for (unsigned i = 0; i < swizzle.count; i++)
        operands[2 + i] = swizzle.components[i];
    return emit_selection(gen, SpvOpVectorShuffle, type, (WordList){operands, 2U + swizzle.count});
}

Id emit_splat(Codegen *gen, Id scalar, Id type, bool relaxed)
{
    if (type == spirv_scalar_type(&gen->spirv, type))
        return scalar;
    Id few[4];
    return mark_relaxed(gen, emit_construct(gen, type, repeated_parts(gen, type, scalar, few)),
                        relaxed);
}

void match_vector_sizes(Codegen *gen, Id *left, Id *right, bool relaxed)
{
    uint32_t left_size = spirv_part_count(&gen->spirv, type_of(gen, *left));
    uint32_t right_size = spirv_part_count(&gen->spirv, type_of(gen, *right));
    if (left_size == right_size)
        return;
    Id *scalar = left_size == 1 ? left : right;
    Id type = vector_type(gen, type_of(gen, *scalar), left_size * right_size);
    *scalar = emit_splat(gen, *scalar, type, relaxed);
}

static uint32_t preferring_numbers(uint32_t opcode)
{
    switch (opcode) {
    case GLSLstd450FMin: return GLSLstd450NMin;
    case GLSLstd450FMax: return GLSLstd450NMax;
    case GLSLstd450FClamp: return GLSLstd450NClamp;
    default: return opcode;
    }
}

Id emit_extended(Codegen *gen, const char *set, uint32_t opcode, Id type, WordList operands)
{
    uint32_t few[8];
    uint32_t count = operands.count + 2;
    uint32_t *words = count <= COUNT_OF(few) ? few : ARENA_ARRAY(gen->arena, uint32_t, count);
    words[0] = spirv_import(&gen->spirv, set);
    bool clamps_nan = gen->unit->dialect.target.clamps_nan && strcmp(set, "GLSL.std.450") == 0;
    words[1] = clamps_nan ? preferring_numbers(opcode) : opcode;
    for (uint32_t i = 0; i < operands.count; i++)
        words[2 + i] = operands.items[i];
    return spirv_emit(&gen->spirv, SpvOpExtInst, type, (WordList){words, count});
}

Id emit_low_64_bits(Codegen *gen, Id words, Id type)
{
    Id low = emit_extract(gen, words, 0);
    Id high = emit_extract(gen, words, 1);
    Id pair_type = numeric_type(gen, TYPE_VECTOR(SCALAR_UINT, 2));
    return spirv_emit(&gen->spirv, SpvOpBitcast, type,
                      WORDS(emit_construct(gen, pair_type, WORDS(low, high))));
}
