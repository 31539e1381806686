/* Calls of the shader's own functions. A const parameter is a value, an opaque one a pointer to the
 * caller's variable, and any other a pointer to a copy. */
#include "codegen/core/debug_hooks.h"
#include "codegen/expr/kinds.h"
#include "codegen/quirks/quirks.h"
#include "codegen/target/target.h"

/* See lower/heap_arguments.c. */
static bool is_descriptor_value(const Codegen *gen, TypeId type)
{
    return unit_has(gen, UNIT_PASSES_HEAP_DESCRIPTORS) &&
           (type_kind(type) == KIND_IMAGE || type == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE) ||
            type_is_family(gen->types, type, FAMILY_TENSOR));
}

static bool is_passed_in_place(const Codegen *gen, const Variable *parameter)
{
    return !type_is_numeric(parameter->type) &&
           (type_contents(gen->types, parameter->type) & CONTAINS_OPAQUE) &&
           !is_descriptor_value(gen, parameter->type);
}

bool is_passed_as_value(const Codegen *gen, const Variable *parameter)
{
    return is_descriptor_value(gen, parameter->type) ||
           (parameter->qualifiers.storage == STORAGE_READ_ONLY &&
            !is_passed_in_place(gen, parameter));
}

/* For the store into a local variable that takes a copy of `source`. */
static Access access_copy(const Codegen *gen, Id variable, const Expr *source, uint64_t memory)
{
    Access copy;
    access_pointer(gen, &copy, variable);
    copy.has_nonuniform_parts = (source->flags & EXPR_IS_NONUNIFORM) != 0;
    copy.memory = quirk_memory_of_copy(source, memory);
    return copy;
}

Id emit_copy_through(Codegen *gen, const Expr *source, Id value, Id type, const char *name,
                     bool relaxed)
{
    Id variable = temporary_variable(gen, type, name, relaxed);
    Access copy = access_copy(gen, variable, source, expr_memory_qualifiers(gen->types, source));
    access_store(gen, &copy, value);
    return mark_relaxed(gen, emit_load(gen, copy.base, 0, 0), relaxed);
}

/* A write through `spirv_by_reference` must reach the caller, but a call can point only to a whole
 * local variable. An `out` parameter gets there by its copy. */
static bool refers_to_local(const Codegen *gen, const Parameter *parameter, const Access *source)
{
    return (parameter->flags & PARAMETER_BY_POINTER) && parameter->direction == DIRECTION_IN &&
           !source->is_value && !source->indices.count && !source->swizzle.count &&
           !source->component &&
           spirv_storage_of(&gen->spirv, source->base) == SpvStorageClassFunction;
}

static Id pass_argument(Codegen *gen, const Expr *call, uint32_t index, Access source)
{
    const Variable *parameter = call->function->parameters[index];
    const Expr *argument = call->arguments[index];
    Id type = type_of(gen, gen->functions[call->function->index]->first_parameter + index);
    bool relaxed = is_relaxed(parameter->qualifiers.precision);
    if (type_contents(gen->types, argument->type) & CONTAINS_IMAGE)
        check_argument_for_target(gen, argument);
    if (is_passed_in_place(gen, parameter) ||
        refers_to_local(gen, &call->function->signature.parameters[index], &source))
        return access_to_pointer(gen, &source);
    if (is_passed_as_value(gen, parameter)) {
        bool fits = type_of(gen, source.base) == type && is_relaxed(argument->precision) == relaxed;
        return fits || is_descriptor_value(gen, parameter->type)
                   ? source.base
                   : emit_copy_through(gen, argument, source.base, type, "arg", relaxed);
    }
    Id variable = temporary_variable(gen, part_type(gen, type, 0), "param", relaxed);
    Access copy = access_copy(gen, variable, argument, source.memory);
    if (!(call->function->signature.parameters[index].direction & DIRECTION_IN))
        return variable;
    if (!source.is_value && needs_copy_loop(gen, source.reached_type, copy.reached_type))
        copy_in_loops(gen, &copy, &source);
    else
        access_store(gen, &copy, access_load(gen, &source, argument));
    return variable;
}

static void copy_out(Codegen *gen, const Expr *argument, Access *target, Id variable)
{
    Access copy;
    access_pointer(gen, &copy, variable);
    if (needs_copy_loop(gen, copy.reached_type, target->reached_type)) {
        copy_in_loops(gen, target, &copy);
        return;
    }
    Id returned = emit_load(gen, variable, 0, 0);
    access_store(gen, target, mark_nonuniform(gen, returned, argument->flags & EXPR_IS_NONUNIFORM));
}

static void evaluate_argument(Codegen *gen, const Expr *argument, const Variable *parameter,
                              Access *source)
{
    if (is_passed_in_place(gen, parameter))
        emit_resource(gen, argument, source);
    else
        emit_access(gen, argument, source);
    source->has_nonuniform_parts = (argument->flags & EXPR_IS_NONUNIFORM) != 0;
    if (is_passed_as_value(gen, parameter))
        access_value(gen, source, access_load(gen, source, argument));
}

/* As in glslang, an argument is copied in only after all have been evaluated, unless one of those
 * may change it. */
Id emit_call(Codegen *gen, const Expr *call)
{
    const Function *function = call->function;
    if (function->instruction)
        return emit_intrinsic_call(gen, call);
    uint32_t count = call->argument_count;
    Access *sources = ARENA_ARRAY(gen->arena, Access, count);
    Id *operands = ARENA_ARRAY(gen->arena, Id, count + 1);
    const bool *is_overwritten = overwritten_arguments(gen, call);
    for (uint32_t i = 0; i < count; i++) {
        evaluate_argument(gen, call->arguments[i], function->parameters[i], &sources[i]);
        if (is_overwritten && is_overwritten[i] && !sources[i].is_value)
            operands[1 + i] = pass_argument(gen, call, i, sources[i]);
    }
    if (gen->debug)
        debug_resume_call(gen, call);
    const SpirvFunction *callee = gen->functions[function->index];
    operands[0] = callee->id;
    for (uint32_t i = 0; i < count; i++) {
        if (!operands[1 + i])
            operands[1 + i] = pass_argument(gen, call, i, sources[i]);
    }
    Id result = spirv_emit(&gen->spirv, SpvOpFunctionCall, callee->result_type,
                           (WordList){operands, count + 1});
    mark_nonuniform(gen, mark_relaxed(gen, result, is_relaxed(call->precision)),
                    call->flags & EXPR_IS_NONUNIFORM);
    for (uint32_t i = 0; i < count; i++) {
        if ((function->signature.parameters[i].direction & DIRECTION_OUT) &&
            !is_passed_in_place(gen, function->parameters[i]))
            copy_out(gen, call->arguments[i], &sources[i], operands[1 + i]);
    }
    return result;
}
