/* The shader's own functions and the calls to them. A const parameter is a value, an opaque one a
 * pointer to the caller's variable, and any other a pointer to a copy. */
#include "codegen/core/debug_hooks.h"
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

static Id parameter_type(Codegen *gen, const Variable *parameter)
{
    Id type = declared_type(gen, parameter->type, &parameter->qualifiers);
    if (is_passed_as_value(gen, parameter))
        return type;
    return spirv_pointer_type(&gen->spirv,
                              storage_class_of(gen, parameter->type, &parameter->qualifiers), type);
}

/* The reference decorates any parameter with its memory qualifiers. In SPIR-V all of them need a
 * pointer, and `readonly` and `writeonly` a resource. */
static uint64_t expressible_flags(const Codegen *gen, const Variable *parameter)
{
    if (is_passed_as_value(gen, parameter) && type_kind(parameter->type) != KIND_REFERENCE)
        return 0;
    TypeId element = type_without_arrays(gen->types, parameter->type);
    bool may_be_resource = type_is_image_of(element, IMAGE_STORAGE) ||
                           type_is_family(gen->types, element, FAMILY_TENSOR) ||
                           (type_contents(gen->types, element) & CONTAINS_SPIRV_TYPE);
    uint64_t access = QUALIFIER_READONLY | QUALIFIER_WRITEONLY;
    return parameter->qualifiers.flags & ~(may_be_resource ? 0 : access);
}

static void decorate_parameter(Codegen *gen, Id id, const Variable *parameter)
{
    const Qualifiers *qualifiers = &parameter->qualifiers;
    spirv_source_name(&gen->spirv, id, parameter->name);
    mark_relaxed(gen, id, is_relaxed(qualifiers->precision));
    decorate_memory(gen, id, NO_MEMBER, expressible_flags(gen, parameter));
    if (qualifiers_have(qualifiers, QUALIFIER_NONUNIFORM))
        require_descriptor_indexing(gen, parameter->type, true);
    if (type_kind(type_without_arrays(gen->types, parameter->type)) != KIND_REFERENCE)
        return;
    /* An array that is passed as a value is no pointer of either kind. */
    if (type_is_array(parameter->type) && is_passed_as_value(gen, parameter))
        return;
    bool is_restrict = qualifiers_have(qualifiers, QUALIFIER_RESTRICT);
    SpvDecoration aliasing =
        is_restrict ? SpvDecorationRestrictPointer : SpvDecorationAliasedPointer;
    if (is_passed_as_value(gen, parameter))
        aliasing = is_restrict ? SpvDecorationRestrict : SpvDecorationAliased;
    spirv_decorate(&gen->spirv, id, WORDS(aliasing));
}

static SpvFunctionControlMask function_control(const Attributes *attributes)
{
    if (attributes_have(attributes, ATTRIBUTE_INLINE))
        return SpvFunctionControlInlineMask;
    return attributes_have(attributes, ATTRIBUTE_DONT_INLINE) ? SpvFunctionControlDontInlineMask
                                                              : SpvFunctionControlMaskNone;
}

void declare_function(Codegen *gen, const Function *function)
{
    uint32_t count = function->signature.parameter_count;
    Id *types = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        types[i] = parameter_type(gen, function->parameters[i]);
    Id result = plain_type(gen, function->signature.result);
    SpirvFunction *declared = spirv_new_function(&gen->spirv, result, (WordList){types, count},
                                                 function_control(function->attributes));
    gen->functions[function->index] = declared;
    spirv_name(&gen->spirv, declared->id, mangled_name(gen, function));
    mark_relaxed(gen, declared->id, is_relaxed(function->returned_precision));
    for (uint32_t i = 0; i < count; i++) {
        gen->variables[function->parameters[i]->index] = declared->first_parameter + i;
        decorate_parameter(gen, declared->first_parameter + i, function->parameters[i]);
    }
}

void emit_body(Codegen *gen, const Function *function, Block *start)
{
    Builder *spirv = &gen->spirv;
    gen->function = function;
    spirv->function = gen->functions[function->index];
    spirv->block = start;
    if (gen->debug)
        debug_enter_function(gen, function);
    emit_statements(gen, function->body);
    forget_computed_constants(gen, 0);
    if (gen->debug)
        debug_leave_function(gen, function);
    /* In a library, this is where the reference first makes the type. */
    if (spirv->function->result_type == plain_type(gen, TYPE_VOID)) {
        spirv_terminate(spirv, SpvOpReturn, NO_WORDS);
    } else {
        Id undefined = spirv_emit(spirv, SpvOpUndef, spirv->function->result_type, NO_WORDS);
        spirv_terminate(spirv, SpvOpReturnValue, WORDS(undefined));
    }
}

/* `v.x` is an index too, but by a constant that was never written. */
static bool is_swizzle(const Expr *expr)
{
    if (expr->kind != EXPR_INDEX)
        return expr->kind == EXPR_SWIZZLE;
    return type_is_vector(expr->left->type) && expr_is_folded(expr->right) &&
           !(expr->right->flags & EXPR_IS_LITERAL) && !expr->right->constant.original;
}

/* The reference stores a copy as it would the original, unless a swizzle has made that a new value.
 */
static Access access_copy(const Codegen *gen, Id variable, const Expr *source, uint64_t memory)
{
    Access copy;
    access_pointer(gen, &copy, variable);
    copy.has_nonuniform_parts = (source->flags & EXPR_IS_NONUNIFORM) != 0;
    while (memory && source && !is_swizzle(source))
        source = expr_access_base(source);
    copy.memory = source ? 0 : memory;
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

/* As in the reference, an argument is copied in only after all have been evaluated, unless one of
 * those may change it. */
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
