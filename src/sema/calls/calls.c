/* Checks the arguments of a call, and builds its node. */
#include "lang/layout_ids.h"
#include "sema/advice/advice.h"
#include "sema/availability.h"
#include "sema/builtin_calls/builtin_calls.h"
#include "sema/calls/internal.h"
#include "sema/constants/constants.h"
#include "sema/expr/expr.h"
#include "sema/names/names.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"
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

/* The format is part of an image's type in SPIR-V. */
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
    else if (!quirk_may_drop_format(parameter))
        fail_on(sema, argument, argument->location, DIAG_memory_qualifier_dropped,
                image_format_spelling(given));
}

/* As in glslang, an argument may be writeonly. */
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
    call->type = run_result_hook(sema, call);
    if (expr_is_error(call))
        return sema_error_expr(sema, call->location);
    call->precision = call->builtin->signature.result_precision & 3U;
    advise_on_builtin_call(sema, call);
    Expr *folded = function->fold ? fold_if_possible(sema, call) : call;
    if (folded == call)
        settle_builtin_precision(sema, call);
    else
        quirk_settle_folded_call(folded, call);
    return folded;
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
    if (sema->index)
        note_call(sema, callee, signature, found.is_builtin, arguments.count);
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
