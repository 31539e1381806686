/* What is computed from cooperative matrices and vectors. */
#include "codegen/builtin_calls/builtin_calls.h"

static SpvOp opcode_of(const Expr *call)
{
    return (SpvOp)call->builtin->function->lowering.opcodes[0];
}

static uint32_t mask_if_signed(const Codegen *gen, const Expr *operand, uint32_t mask)
{
    TypeId component = type_element(gen->types, operand->type);
    return type_is_scalar(component) && scalar_class(type_scalar(component)) == CLASS_SIGNED ? mask
                                                                                             : 0;
}

static uint32_t literal_argument(const Expr *call, uint32_t index)
{
    return index < call->argument_count ? (uint32_t)call->arguments[index]->constant.values[0].u
                                        : 0;
}

/* For the functions whose first argument takes the result. */
static Id emit_into(Codegen *gen, Id target, SpvOp opcode, WordList operands)
{
    Id value = spirv_emit(&gen->spirv, opcode, part_type(gen, type_of(gen, target), 0), operands);
    emit_store(gen, target, value, 0, 0);
    return value;
}

Id lower_matrix_product(Codegen *gen, const Expr *call)
{
    enum { A, B, C, OPERANDS };
    const Id *ids = emit_arguments(gen, call).ids;
    uint32_t mask = literal_argument(call, OPERANDS);
    mask |= mask_if_signed(gen, call->arguments[A],
                           SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask);
    mask |= mask_if_signed(gen, call->arguments[B],
                           SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask);
    mask |= mask_if_signed(gen, call->arguments[C],
                           SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask |
                               SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask);
    const uint32_t operands[] = {ids[A], ids[B], ids[C], mask};
    return spirv_emit(&gen->spirv, opcode_of(call), plain_type(gen, call->type),
                      (WordList){operands, mask ? 4 : 3});
}

Id lower_vector_product(Codegen *gen, const Expr *call)
{
    const Id *ids = emit_arguments(gen, call).ids;
    Words operands = {0};
    words_append(gen->arena, &operands, ids + 1, call->argument_count - 1);
    uint32_t mask =
        mask_if_signed(gen, call->arguments[0],
                       SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask) |
        mask_if_signed(gen, call->arguments[1],
                       SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask);
    if (mask)
        VECTOR_PUSH(gen->arena, &operands, mask);
    emit_into(gen, ids[0], opcode_of(call), WORDS_OF(operands));
    return 0;
}

/* The NV and EXT functions are the same operations, written as EXT's if the shader asks for it. */
static bool prefers_ext(const Codegen *gen)
{
    return was_requested(gen, GL_EXT_cooperative_matrix_maintenance1);
}

static void require_operation(Codegen *gen, SpvCapability capability)
{
    require(gen, capability,
            prefers_ext(gen) ? "SPV_EXT_cooperative_matrix_maintenance1"
                             : "SPV_NV_cooperative_matrix2");
}

Id lower_matrix_reduce(Codegen *gen, const Expr *call)
{
    const Id *ids = emit_arguments(gen, call).ids;
    require_operation(gen, SpvCapabilityCooperativeMatrixReductionsEXT);
    emit_into(gen, ids[0], SpvOpCooperativeMatrixReduceEXT,
              WORDS(ids[1], literal_argument(call, 2), ids[3]));
    return 0;
}

Id lower_per_element(Codegen *gen, const Expr *call)
{
    const Id *ids = emit_arguments(gen, call).ids;
    require_operation(gen, SpvCapabilityCooperativeMatrixPerElementOperationsEXT);
    emit_into(gen, ids[0], SpvOpCooperativeMatrixPerElementOpEXT,
              (WordList){ids + 1, call->argument_count - 1});
    return 0;
}

Id lower_matrix_transpose(Codegen *gen, const Expr *call)
{
    const Id *ids = emit_arguments(gen, call).ids;
    if (prefers_ext(gen)) {
        require_operation(gen, SpvCapabilityCooperativeMatrixConversionsEXT);
        Id value = emit_into(gen, ids[0], SpvOpCooperativeMatrixConvertUseEXT, WORDS(ids[1]));
        spirv_decorate(&gen->spirv, value, WORDS(SpvDecorationCooperativeMatrixTransposeEXT));
    } else {
        require_operation(gen, SpvCapabilityCooperativeMatrixConversionsNV);
        emit_into(gen, ids[0], SpvOpCooperativeMatrixTransposeNV, WORDS(ids[1]));
    }
    return 0;
}

/* The arguments are all in the type, but their constants are still made. */
Id lower_create_addressing(Codegen *gen, const Expr *call)
{
    emit_arguments(gen, call);
    return spirv_emit(&gen->spirv, opcode_of(call), plain_type(gen, call->type), NO_WORDS);
}

/* An assignment to the last argument, which glslang therefore evaluates first. */
Id lower_array_conversion(Codegen *gen, const Expr *call)
{
    uint32_t count = call->argument_count - 1;
    Access target;
    bool target_is_first = may_evaluate_first(gen, call, count);
    if (target_is_first)
        emit_access(gen, call->arguments[count], &target);
    Id *operands = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        operands[i] = emit_value(gen, call->arguments[i]);
    if (!target_is_first)
        emit_access(gen, call->arguments[count], &target);
    /* A length that is computed from specialization constants would make a new type each time. */
    TypeId result = call->arguments[count]->type;
    Id type = type_contents(gen->types, result) & CONTAINS_SPECIALIZED_SIZE
                  ? target.reached_type
                  : plain_type(gen, result);
    access_store(gen, &target,
                 spirv_emit(&gen->spirv, opcode_of(call), type, (WordList){operands, count}));
    return 0;
}
