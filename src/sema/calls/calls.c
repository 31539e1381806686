/* Checks the arguments of a call, and builds its node. */
#include "lang/layout_ids.h"
#include "sema/cooperative.h"
#include "spirv/grammar/enums.h"

static bool holds_tensors(const Sema *sema, TypeId type)
{
    return type_is_family(sema->types, type_without_arrays(sema->types, type), FAMILY_TENSOR);
}

/* A parameter may add to what the qualifiers of an image, tensor or reference forbid, but not drop
 * any of it. */
static bool check_memory_qualifiers_kept(Sema *sema, const Expr *argument,
                                         const Parameter *parameter)
{
    TypeId element = type_without_arrays(sema->types, argument->type);
    if (!contains(sema, element, CONTAINS_IMAGE) && type_kind(element) != KIND_REFERENCE &&
        !holds_tensors(sema, element))
        return true;
    uint64_t dropped = expr_memory_qualifiers(sema->types, argument) & ~parameter->memory &
                       ~(QUALIFIER_RESTRICT | QUALIFIER_NONPRIVATE);
    if (dropped)
        fail_on(sema, argument, argument->location, DIAG_memory_qualifier_dropped,
                keyword_spelling(ROLE_FLAG, (uint32_t)(dropped & (0 - dropped))));
    return !dropped;
}

/* The format is part of an image's type in SPIR-V. The reference lets a writeonly one drop it. */
static void check_format_kept(Sema *sema, Expr *argument, const Variable *parameter)
{
    const Variable *image = expr_root_variable(argument);
    ImageFormat given = image ? (ImageFormat)image->qualifiers.layout.format : FORMAT_NONE;
    ImageFormat wanted = (ImageFormat)parameter->qualifiers.layout.format;
    if (given == wanted)
        return;
    if (wanted)
        fail_on(sema, argument, argument->location, DIAG_image_format_mismatch,
                image_format_spelling(wanted),
                image ? image->name->text : spell(sema, argument->type));
    else if (!qualifiers_have(&parameter->qualifiers, QUALIFIER_WRITEONLY))
        fail_on(sema, argument, argument->location, DIAG_memory_qualifier_dropped,
                image_format_spelling(given));
}

/* As in the reference, an argument may be writeonly. */
static void check_argument(Sema *sema, Expr *call, uint32_t index, const Parameter *parameter)
{
    Expr *argument = call->arguments[index];
    if (parameter->direction & DIRECTION_OUT)
        check_writable(sema, argument->location, argument);
    if (!type_is_numeric(argument->type) &&
        check_memory_qualifiers_kept(sema, argument, parameter) && call->kind == EXPR_CALL &&
        !call->function->instruction && contains(sema, argument->type, CONTAINS_IMAGE))
        check_format_kept(sema, argument, call->function->parameters[index]);
    if (parameter->flags & (PARAMETER_CONSTANT | PARAMETER_LITERAL)) {
        argument = call->arguments[index] = fold_where_required(sema, argument);
        bool is_literal = parameter->flags & PARAMETER_LITERAL;
        if (is_literal ? !expr_is_folded(argument) : !expr_is_constant(argument))
            fail_on(sema, argument, argument->location, DIAG_argument_not_constant, index + 1);
    }
    if (parameter->direction == DIRECTION_IN && argument->type != parameter->type)
        call->arguments[index] = convert_implicitly(sema, argument, parameter->type);
}

static Expr *temporary(Sema *sema, Location location, const char *name, TypeId type,
                       uint8_t precision)
{
    const Name *interned = name_intern_string(sema->compilation->names, name);
    Variable *variable = variable_new(sema->compilation, interned, type, location);
    variable->qualifiers.precision = precision;
    return variable_expr(sema, location, variable);
}

/* The reference passes most long and cooperative vectors out of a built-in through a temporary. */
static bool returns_vector_by_copy(const Sema *sema, const Expr *call, TypeId type)
{
    if (call->kind != EXPR_BUILTIN || !type_is_parameterized_vector(sema->types, type))
        return false;
    LoweringHook hook = call->builtin->function->lowering.hook;
    return hook != LOWER_frexp && hook != LOWER_saturated_convert;
}

static bool converts_on_return(const Sema *sema, const Expr *call, const Signature *signature,
                               uint32_t index)
{
    const Parameter *parameter = &signature->parameters[index];
    return (parameter->direction & DIRECTION_OUT) &&
           (!types_equal(sema->types, parameter->type, call->arguments[index]->type) ||
            returns_vector_by_copy(sema, call, parameter->type));
}

/* The reference makes it a global, unless the result has a qualifier such as `precise` and no
 * precision. A built-in's long vector is declared like the first argument. */
static Expr *result_temporary(Sema *sema, const Expr *call)
{
    bool is_long = call->kind == EXPR_BUILTIN && type_kind(call->type) == KIND_PARAMETERIZED;
    const Expr *model = is_long ? call->arguments[0] : call;
    Expr *result = temporary(sema, call->location, "tempReturn", call->type, model->precision);
    bool is_global = call->kind == EXPR_BUILTIN || !call->function->result_flags ||
                     call->function->names_result_precision;
    if (is_long)
        is_global =
            model->kind == EXPR_VARIABLE && model->variable->qualifiers.storage == STORAGE_GLOBAL;
    if (call->kind == EXPR_CALL)
        result->variable->qualifiers.flags = call->function->result_flags & QUALIFIER_PRECISE;
    if (is_global)
        result->variable->qualifiers.storage = STORAGE_GLOBAL;
    return result;
}

/* f(x) whose `out` parameter has another type than x is (result = f(t), x = t, result). */
static Expr *convert_outputs(Sema *sema, Expr *call, const Signature *signature)
{
    Location location = call->location;
    Expr *sequence = NULL;
    Expr *result = NULL;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (!converts_on_return(sema, call, signature, i))
            continue;
        if (!sequence && call->type != TYPE_VOID) {
            result = result_temporary(sema, call);
            sequence = make_assignment(sema, location, OP_NONE, result, call);
        }
        const Parameter *parameter = &signature->parameters[i];
        Expr *target = call->arguments[i];
        uint8_t precision =
            parameter->type == target->type ? target->precision : parameter->precision;
        call->arguments[i] = temporary(sema, location, "tempArg", parameter->type, precision);
        Expr *returned = variable_expr(sema, location, call->arguments[i]->variable);
        Expr *copy = make_assignment(sema, location, OP_NONE, target, returned);
        returned->variable->output =
            arena_copy(sema->arena, &(ConvertedOutput){call, copy}, sizeof(ConvertedOutput));
        sequence =
            make_pair(sema, location, EXPR_COMMA, TYPE_VOID, sequence ? sequence : call, copy);
    }
    if (!result)
        return sequence ? sequence : call;
    sequence =
        sema_comma(sema, location, sequence, variable_expr(sema, location, result->variable));
    sequence->flags = call->flags & EXPR_IS_NONUNIFORM;
    return sequence;
}

static void run_check_hook(Sema *sema, const Expr *call)
{
    switch (call->builtin->function->check) {
#define RUN_CHECK(name)                                                                            \
    case CHECK_##name: check_##name(sema, call); break;
        CHECK_HOOKS(RUN_CHECK)
#undef RUN_CHECK
    default: break;
    }
}

static TypeId result_type(Sema *sema, const Expr *call)
{
    switch (call->builtin->function->result) {
#define RUN_RESULT(name)                                                                           \
    case RESULT_##name: return result_##name(sema, call);
        RESULT_HOOKS(RUN_RESULT)
#undef RUN_RESULT
    default: return call->type;
    }
}

static Expr *finish_builtin_call(Sema *sema, Expr *call)
{
    const BuiltinFunction *function = call->builtin->function;
    if (require_permission(sema, call->location, function->name, &function->permission))
        require_any_extension(sema, call->location, function->name, function->also_needs);
    for (uint32_t i = 0; i < call->argument_count; i++)
        require_arithmetic(sema, call->arguments[i]->location, call->arguments[i]->type);
    run_check_hook(sema, call);
    /* The value of a counter in a buffer is that of the variable. */
    if (function->lowering.hook == LOWER_buffer_counter &&
        function->lowering.opcodes[CLASS_UNSIGNED] == SpvOpLoad)
        return call->arguments[0];
    call->type = result_type(sema, call);
    if (expr_is_error(call))
        return sema_error_expr(sema, call->location);
    call->precision = call->builtin->signature.result_precision & 3U;
    Expr *folded = function->fold ? fold_if_possible(sema, call) : call;
    if (folded == call)
        settle_builtin_precision(sema, call);
    else if (function->fold == FOLD_matrixCompMult) /* which the reference folds as an operator */
        folded->precision = call->arguments[0]->precision;
    return folded;
}

static void record_call(Sema *sema, CallSite site)
{
    if (sema->function)
        VECTOR_PUSH(sema->arena, &sema->function->calls, site);
    else
        VECTOR_PUSH(sema->arena, &sema->unit->calls, site);
}

Expr *function_expr(Sema *sema, Identifier id)
{
    Function *function = word_of(sema, id.name)->functions->first_overload;
    if (function->instruction) {
        REPORT(sema, id.location, DIAG_not_a_variable, id.name->text, "an instruction");
        return sema_error_expr(sema, id.location);
    }
    Expr *expr = expr_new(sema->arena, EXPR_FUNCTION, TYPE_FUNCTION, id.location);
    expr->function = function;
    record_call(sema, (CallSite){function, id.location});
    return expr;
}

static Expr *finish_function_call(Sema *sema, Expr *call)
{
    Function *function = call->function;
    call->precision = function->signature.result_precision & 3U;
    if (function->result_flags & QUALIFIER_NONUNIFORM)
        call->flags |= EXPR_IS_NONUNIFORM;
    if (function->instruction) {
        settle_builtin_precision(sema, call);
        return call;
    }
    for (uint32_t i = 0; i < call->argument_count; i++) {
        const Expr *argument = call->arguments[i];
        if (argument->kind == EXPR_CONSTRUCT && type_kind(argument->type) == KIND_IMAGE)
            fail_on(sema, argument, call->location, DIAG_sampler_constructor_passed);
    }
    record_call(sema, (CallSite){function, call->location});
    return call;
}

Expr *sema_call(Sema *sema, Identifier callee, Exprs arguments)
{
    Callee found = resolve_call(sema, callee, arguments);
    const Signature *signature = found.signature;
    if (!signature || (signature->result == TYPE_ERROR && !found.is_builtin))
        return sema_error_expr(sema, callee.location);
    Expr *call = make_construct(sema, callee.location, signature->result, arguments);
    call->kind = found.is_builtin ? EXPR_BUILTIN : EXPR_CALL;
    if (found.is_builtin)
        call->builtin = (const BuiltinOverload *)signature;
    else
        call->function = (Function *)signature;
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        check_argument(sema, call, i, &signature->parameters[i]);
    call = found.is_builtin ? finish_builtin_call(sema, call) : finish_function_call(sema, call);
    if (expr_is_folded(call) || expr_is_error(call))
        return call;
    return convert_outputs(sema, call, signature);
}
