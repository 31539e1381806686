/* The arithmetic built-ins that are not one instruction on their arguments. */
#include "codegen/builtin_calls/builtin_calls.h"

Id lower_mix_select(Codegen *gen, const Expr *call)
{
    const Id *ids = emit_arguments(gen, call).ids;
    Id type = plain_type(gen, call->type);
    return mark(gen, spirv_emit(&gen->spirv, SpvOpSelect, type, WORDS(ids[2], ids[1], ids[0])),
                traits_of(call));
}

Id lower_matrix_comp_mult(Codegen *gen, const Expr *call)
{
    const Id *ids = emit_arguments(gen, call).ids;
    return emit_by_columns(gen, SpvOpFMul, plain_type(gen, call->type), ids[0], ids[1],
                           traits_of(call));
}

/* The instruction returns a pair, whose second part goes to the argument after the inputs. */
static Id emit_pair(Codegen *gen, const Expr *call, const Id *ids, uint32_t input_count)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    Id type = result_pair_type(gen, type_of(gen, ids[0]),
                               part_type(gen, type_of(gen, ids[input_count]), 0));
    WordList inputs = {ids, input_count};
    if (lowering->set)
        return emit_extended(gen, lowering->set, lowering->opcodes[0], type, inputs);
    return spirv_emit(&gen->spirv, (SpvOp)lowering->opcodes[0], type, inputs);
}

static Id lower_with_second_result(Codegen *gen, const Expr *call)
{
    Arguments arguments = emit_arguments(gen, call);
    uint32_t output = call->argument_count - 1;
    Id pair = emit_pair(gen, call, arguments.ids, output);
    emit_store(gen, arguments.ids[output], emit_extract(gen, pair, 1), 0, 0);
    Id result = mark(gen, emit_extract(gen, pair, 0), traits_of(call));
    finish_arguments(gen, &arguments);
    return result;
}

Id lower_modf(Codegen *gen, const Expr *call)
{
    return lower_with_second_result(gen, call);
}

Id lower_frexp(Codegen *gen, const Expr *call)
{
    return lower_with_second_result(gen, call);
}

Id lower_carry(Codegen *gen, const Expr *call)
{
    return lower_with_second_result(gen, call);
}

Id lower_mul_extended(Codegen *gen, const Expr *call)
{
    enum { HIGH = 2, LOW = 3 };
    Arguments arguments = emit_arguments(gen, call);
    Id pair = emit_pair(gen, call, arguments.ids, 2);
    emit_store(gen, arguments.ids[LOW], emit_extract(gen, pair, 0), 0, 0);
    emit_store(gen, arguments.ids[HIGH], emit_extract(gen, pair, 1), 0, 0);
    finish_arguments(gen, &arguments);
    return 0;
}

/* The instruction takes a pointer, so a swizzle of the input is applied to its result instead. */
Id lower_interpolate(Codegen *gen, const Expr *call)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    Access input;
    emit_access(gen, call->arguments[0], &input);
    Id operands[2] = {access_to_pointer(gen, &input)};
    if (call->argument_count > 1)
        operands[1] = emit_value(gen, call->arguments[1]);
    Id result = emit_extended(gen, lowering->set, lowering->opcodes[0], input.reached_type,
                              (WordList){operands, call->argument_count});
    mark(gen, result, traits_of(call));
    if (input.swizzle.count)
        result =
            mark_relaxed(gen, emit_shuffle(gen, result, input.swizzle), traits_of(call).is_relaxed);
    return result;
}

Id lower_saturated_convert(Codegen *gen, const Expr *call)
{
    Arguments arguments = emit_arguments(gen, call);
    Value value = {arguments.ids[1], call->arguments[1]->type};
    Id converted = emit_conversion(gen, value, call->arguments[0]->type, traits_of(call));
    /* A bool is selected rather than converted, and is in range anyway. */
    if (type_scalar(value.type) != SCALAR_BOOL)
        spirv_decorate(&gen->spirv, converted,
                       WORDS(SpvDecorationSaturatedToLargestFloat8NormalConversionEXT));
    emit_store(gen, arguments.ids[0], converted, arguments.memory, 0);
    finish_arguments(gen, &arguments);
    return 0;
}
