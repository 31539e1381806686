/* Reads and writes of ARM tensors. */
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/quirks/quirks.h"

enum { TENSOR, COORDINATES, DATA, OPERANDS, OUT_OF_BOUNDS_VALUE };

static void add_value(Codegen *gen, Words *operands, const Expr *argument)
{
    Id value = emit_value(gen, argument);
    VECTOR_PUSH(gen->arena, operands, value);
}

static Words place_operands(Codegen *gen, const Expr *call)
{
    Words operands = {0};
    add_value(gen, &operands, call->arguments[TENSOR]);
    add_value(gen, &operands, call->arguments[COORDINATES]);
    return operands;
}

/* The mask is a literal, but its constant is still made, even for the default of 0. */
static void add_tensor_operands(Codegen *gen, Words *operands, const Expr *call)
{
    uint32_t mask = 0;
    if (call->argument_count > OPERANDS)
        mask = (uint32_t)call->arguments[OPERANDS]->constant.values[0].u;
    quirk_made_early(uint_constant(gen, mask));
    if (mask)
        VECTOR_PUSH(gen->arena, operands, mask);
    if (mask & SpvTensorOperandsOutOfBoundsValueARMMask)
        add_value(gen, operands, call->arguments[OUT_OF_BOUNDS_VALUE]);
}

Id lower_tensor_read(Codegen *gen, const Expr *call)
{
    Words operands = place_operands(gen, call);
    Access target;
    emit_access(gen, call->arguments[DATA], &target);
    add_tensor_operands(gen, &operands, call);
    TypeId data = call->arguments[DATA]->type;
    Id type = type_contents(gen->types, data) & CONTAINS_SPECIALIZED_SIZE ? target.reached_type
                                                                          : plain_type(gen, data);
    access_store(gen, &target,
                 spirv_emit(&gen->spirv, SpvOpTensorReadARM, type, WORDS_OF(operands)));
    return 0;
}

Id lower_tensor_write(Codegen *gen, const Expr *call)
{
    Words operands = place_operands(gen, call);
    add_value(gen, &operands, call->arguments[DATA]);
    add_tensor_operands(gen, &operands, call);
    spirv_emit_effect(&gen->spirv, SpvOpTensorWriteARM, WORDS_OF(operands));
    return 0;
}
