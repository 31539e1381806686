/* Evaluates a built-in's arguments: as values, or as pointers for what it writes. */
#include "builtins/texture_form.h"
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/core/debug_hooks.h"

/* Some constant arguments only choose an operand. Their constants are still made. */
static bool is_replaced(const Lowering *lowering, uint32_t argument)
{
    for (uint32_t i = 0; i < lowering->operand_count; i++) {
        if (lowering->operands[i].kind >= OPERAND_BOOL_AS_INT &&
            lowering->operands[i].value == argument)
            return true;
    }
    return false;
}

static Id replacement(Codegen *gen, const Expr *call, const OperandTemplate *operand)
{
    uint32_t value = (uint32_t)call->arguments[operand->value]->constant.values[0].u;
    if (operand->kind == OPERAND_BOOL_AS_INT)
        return int_constant(gen, value != 0);
    return variable_id(gen, unit_find_located(gen->arena, &gen->located, gen->unit,
                                              operand_storage(operand->kind), value));
}

NOT_INLINED static Id emit_replacement(Codegen *gen, const Expr *call, uint32_t argument)
{
    const OperandTemplate *operand = call->builtin->function->lowering.operands;
    while (operand->kind < OPERAND_BOOL_AS_INT || operand->value != argument)
        operand++;
    emit_value(gen, call->arguments[argument]);
    return replacement(gen, call, operand);
}

NOT_INLINED static Id emit_pointer_argument(Codegen *gen, Arguments *arguments,
                                            const Expr *argument, bool is_atomic)
{
    Access access;
    emit_resource(gen, argument, &access);
    arguments->memory |= access.memory;
    if (access.is_value) {
        Id value = access_load(gen, &access, argument);
        Id copy = temporary_variable(gen, type_of(gen, value), "param", false);
        emit_store(gen, copy, value, 0, 0);
        return copy;
    }
    if (!access.holds_y_inverted && (access.swizzle.count <= 1 || (is_atomic && access.component)))
        return access_to_operand(gen, &access);
    Id type = access_result_type(gen, &access);
    SwizzledOutput output = {access, temporary_variable(gen, type, "swizzleTemp", false)};
    VECTOR_PUSH(gen->arena, &arguments->swizzled, output);
    return output.temporary;
}

static bool takes_pointer(const BuiltinOverload *overload, uint32_t index)
{
    if (index >= overload->signature.parameter_count)
        return false;
    const Parameter *parameter = &overload->signature.parameters[index];
    return (parameter->direction & DIRECTION_OUT) || (parameter->flags & PARAMETER_BY_POINTER) ||
           (index == 0 && overload->function->lowering.hook == LOWER_texture &&
            texture_operation(overload) == TEXTURE_IMAGE_ATOMIC);
}

static Id emit_value_argument(Codegen *gen, const Expr *call, uint32_t index)
{
    if (!gen->debug)
        return emit_value(gen, call->arguments[index]);
    Access access;
    emit_access(gen, call->arguments[index], &access);
    debug_load_argument(gen, call);
    return access_load(gen, &access, call->arguments[index]);
}

Arguments emit_arguments(Codegen *gen, const Expr *call)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    Arguments arguments = {.ids = arena_allocate(gen->arena, call->argument_count * sizeof(Id))};
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (is_replaced(lowering, i))
            arguments.ids[i] = emit_replacement(gen, call, i);
        else if (takes_pointer(call->builtin, i))
            arguments.ids[i] = emit_pointer_argument(gen, &arguments, call->arguments[i],
                                                     lowering->hook == LOWER_atomic);
        else if (lowering->hook == LOWER_texture)
            arguments.ids[i] = emit_argument_once(gen, call, i, arguments.ids);
        else
            arguments.ids[i] = emit_value_argument(gen, call, i);
    }
    if (gen->debug)
        debug_resume_builtin(gen, call);
    return arguments;
}

void finish_arguments(Codegen *gen, const Arguments *arguments)
{
    for (uint32_t i = 0; i < arguments->swizzled.count; i++) {
        SwizzledOutput *output = &arguments->swizzled.items[i];
        access_store(gen, &output->target, emit_load(gen, output->temporary, 0, 0));
    }
}
