/* Calls of built-in functions. Most follow from their row; the rest name a hook. */
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/quirks/quirks.h"
#include "codegen/target/target.h"

static uint32_t constant_argument(const Expr *call, uint32_t index)
{
    const Expr *argument = call->arguments[index];
    return expr_is_folded(argument) ? (uint32_t)argument->constant.values[0].u : 0;
}

static Id task_payload(Codegen *gen)
{
    for (uint32_t i = 0; i < gen->unit->globals.count; i++) {
        const Variable *variable = gen->unit->globals.items[i];
        if (variable->qualifiers.storage == STORAGE_TASK_PAYLOAD)
            return gen->variables[variable->index];
    }
    return 0;
}

static uint32_t template_operand(Codegen *gen, const Expr *call, const Id *arguments,
                                 const OperandTemplate *operand)
{
    uint32_t value = operand->value;
    switch (operand->kind) {
    case OPERAND_UINT: return uint_constant(gen, value);
    case OPERAND_INT: return int_constant(gen, (int32_t)value);
    case OPERAND_BOOL: return scalar_constant(gen, SCALAR_BOOL, (Scalar){.u = value});
    case OPERAND_LITERAL: return value;
    case OPERAND_DEVICE_SCOPE: return uint_constant(gen, device_scope(gen));
    case OPERAND_TASK_PAYLOAD: return task_payload(gen);
    case OPERAND_SCOPE:
        require_scope(gen, constant_argument(call, value));
        return expr_is_folded(call->arguments[value])
                   ? uint_constant(gen, constant_argument(call, value))
                   : arguments[value];
    case OPERAND_SEMANTICS:
        value = constant_argument(call, value) | constant_argument(call, value + 1);
        require_semantics(gen, value);
        return uint_constant(gen, value);
    default: return arguments[value];
    }
}

static WordList instruction_operands(Codegen *gen, const Expr *call, const Id *arguments)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    if (!lowering->operands)
        return (WordList){arguments, call->argument_count - lowering->stores_result};
    uint32_t *operands = ARENA_ARRAY(gen->arena, uint32_t, lowering->operand_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < lowering->operand_count; i++) {
        operands[count] = template_operand(gen, call, arguments, &lowering->operands[i]);
        count += operands[count] || lowering->operands[i].kind != OPERAND_TASK_PAYLOAD;
    }
    return (WordList){operands, count};
}

/* The flag's own name does this too, but a shader may write its number. */
static void require_ray_flags(Codegen *gen, uint32_t flags)
{
    if ((flags & SpvRayFlagsForceOpacityMicromap2StateKHRMask) &&
        !was_requested(gen, GL_EXT_opacity_micromap_ray_query_mode))
        require(gen, SpvCapabilityRayTracingOpacityMicromapKHR, "SPV_EXT_opacity_micromap");
}

/* `type` is 0 for an instruction without a result. */
static Id emit_instruction(Codegen *gen, const Expr *call, const Id *arguments, Id type)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    uint32_t opcode =
        opcode_for(lowering, call->argument_count ? call->arguments[0]->type : TYPE_VOID);
    WordList operands = instruction_operands(gen, call, arguments);
    if (lowering->set)
        return emit_extended(gen, lowering->set, opcode, type ? type : plain_type(gen, TYPE_VOID),
                             operands);
    if (type)
        return spirv_emit(&gen->spirv, (SpvOp)opcode, type, operands);
    if (opcode == SpvOpTraceRayKHR || opcode == SpvOpRayQueryInitializeKHR)
        require_ray_flags(gen, constant_argument(call, opcode == SpvOpTraceRayKHR ? 1 : 2));
    if (lowering->ends_block)
        emit_exit(gen, (SpvOp)opcode, operands);
    else
        spirv_emit_effect(&gen->spirv, (SpvOp)opcode, operands);
    return 0;
}

static Id emit_per_component(Codegen *gen, const Expr *call, Id *arguments, Id type)
{
    Id vector = arguments[0];
    Id parts[4];
    uint32_t count = type_rows(call->type);
    /* The operands' constants take their ids before the first component does. */
    instruction_operands(gen, call, arguments);
    for (uint32_t i = 0; i < count; i++) {
        arguments[0] = emit_extract(gen, vector, i);
        parts[i] = emit_instruction(gen, call, arguments, part_type(gen, type, 0));
    }
    return emit_construct(gen, type, (WordList){parts, count});
}

static void splat_scalar_arguments(Codegen *gen, const Expr *call, Id *arguments, Id type)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (type_is_scalar(call->arguments[i]->type) && !type_is_scalar(call->type))
            arguments[i] =
                emit_splat(gen, arguments[i], type, is_relaxed(expr_operation_precision(call)));
    }
}

static bool has_unusual_width(const Codegen *gen, const Expr *call)
{
    ScalarKind kind = type_scalar(call->type);
    return kind != SCALAR_FLOAT && call->argument_count &&
           type_has_components(gen->types, call->type) && scalar_bits(kind) != 32;
}

static Id lower_from_row(Codegen *gen, const Expr *call)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    Arguments arguments = emit_arguments(gen, call);
    Id type = call->type == TYPE_VOID ? 0 : plain_type(gen, call->type);
    if (lowering->splats)
        splat_scalar_arguments(gen, call, arguments.ids, type);
    Id result = 0;
    if (lowering->stores_result) {
        Id target = arguments.ids[call->argument_count - 1];
        Id value =
            emit_instruction(gen, call, arguments.ids, part_type(gen, type_of(gen, target), 0));
        emit_store(gen, target, value, 0, 0);
    } else if (lowering->per_component && type_is_vector(call->type)) {
        result = emit_per_component(gen, call, arguments.ids, type);
    } else {
        result = has_unusual_width(gen, call) ? emit_with_32_bits(gen, call, arguments.ids) : 0;
        result = result ? result : emit_instruction(gen, call, arguments.ids, type);
    }
    finish_arguments(gen, &arguments);
    return mark(gen, result, quirk_builtin_traits(call));
}

/* Unlike the other votes, these take no scope. */
Id lower_quad_vote(Codegen *gen, const Expr *call)
{
    uint32_t opcode = opcode_for(&call->builtin->function->lowering, call->type);
    Id predicate = emit_value(gen, call->arguments[0]);
    quirk_made_early(uint_constant(gen, SpvScopeSubgroup));
    return spirv_emit(&gen->spirv, (SpvOp)opcode, type_of(gen, predicate), WORDS(predicate));
}

/* ballotARB returns the first half of what the instruction does. */
Id lower_ballot(Codegen *gen, const Expr *call)
{
    Id value = emit_value(gen, call->arguments[0]);
    Id type = numeric_type(gen, call->type);
    Id words_type = numeric_type(gen, TYPE_VECTOR(SCALAR_UINT, 4));
    Id words = spirv_emit(&gen->spirv, SpvOpSubgroupBallotKHR, words_type, WORDS(value));
    return emit_low_64_bits(gen, words, type);
}

Id lower_unsupported(Codegen *gen, const Expr *call)
{
    diag_report(gen->compilation->diagnostics, call->location, DIAG_needs_target,
                call->builtin->function->name, "OpenGL without SPIR-V");
    return spirv_emit(&gen->spirv, SpvOpUndef, plain_type(gen, call->type), NO_WORDS);
}

Id emit_builtin_call(Codegen *gen, const Expr *call)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    work_at(gen, call->location);
    if (call->builtin->function->check || unit_has(gen, UNIT_MAXIMALLY_RECONVERGES))
        check_builtin_for_target(gen, call);
    require_all(gen, lowering->requirements, true);
    switch (lowering->hook) {
#define RUN_LOWERING(name)                                                                         \
    case LOWER_##name: return lower_##name(gen, call);
        LOWERING_HOOKS(RUN_LOWERING)
#undef RUN_LOWERING
    default: return lower_from_row(gen, call);
    }
}
