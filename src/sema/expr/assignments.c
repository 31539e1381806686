/* Assignment, and what may be written and read. */
#include "sema/parameterized.h"
#include "spirv/grammar/enums.h"

static bool repeats_component(Swizzle swizzle)
{
    unsigned seen = 0;
    for (unsigned i = 0; i < swizzle.count; i++) {
        if ((seen >> swizzle.components[i]) & 1U)
            return true;
        seen |= 1U << swizzle.components[i];
    }
    return false;
}

static bool is_builtin(const Variable *variable, SpvBuiltIn which)
{
    return variable->qualifiers.builtin && variable->qualifiers.builtin->spirv_builtin == which;
}

/* Why the variable cannot be written, or NULL. */
static const char *variable_write_fault(const Sema *sema, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    switch (qualifiers->storage) {
    case STORAGE_CONST:
    case STORAGE_READ_ONLY: return "it is const";
    case STORAGE_UNIFORM: return "it is a uniform";
    case STORAGE_IN: return "it is an input";
    case STORAGE_HIT_ATTRIBUTE:
        return in_stage(sema, IN_INTERSECTION) ? NULL : "only an intersection shader sets it";
    case STORAGE_TASK_PAYLOAD: return in_stage(sema, IN_MESH) ? "only a task shader sets it" : NULL;
    default: break;
    }
    if (qualifiers_have(qualifiers, QUALIFIER_SHADER_RECORD))
        return "it is in a shader record";
    if (is_es(sema) && is_builtin(variable, SpvBuiltInFragDepth) &&
        modes_have(&sema->unit->modes, MODE_EARLY_FRAGMENT_TESTS))
        return "the shader asks for early fragment tests";
    return NULL;
}

/* A tessellation control shader may write only its own vertex. */
static bool writes_other_vertex(const Sema *sema, const Expr *access)
{
    if (!in_stage(sema, IN_TESS_CONTROL) || access->kind != EXPR_INDEX ||
        access->left->kind != EXPR_VARIABLE)
        return false;
    const Qualifiers *array = &access->left->variable->qualifiers;
    return array->storage == STORAGE_OUT && !qualifiers_have(array, QUALIFIER_PATCH) &&
           (access->right->kind != EXPR_VARIABLE ||
            !is_builtin(access->right->variable, SpvBuiltInInvocationId));
}

static void note_written(Sema *sema, const Variable *variable)
{
    if (is_builtin(variable, SpvBuiltInFragDepth))
        sema->unit->flags |= UNIT_WRITES_DEPTH;
    if (is_builtin(variable, SpvBuiltInFragStencilRefEXT))
        sema->unit->flags |= UNIT_WRITES_STENCIL;
}

/* glslang lets a shader write there whatever the qualifiers say. */
static bool is_behind_reference(const Expr *access)
{
    while (expr_access_base(access) && type_kind(expr_access_base(access)->type) != KIND_REFERENCE)
        access = expr_access_base(access);
    return expr_access_base(access) != NULL;
}

/* Nor does it hold a local variable to `readonly`. */
static bool is_local(const Expr *access)
{
    const Variable *root = expr_root_variable(access);
    return root && root->qualifiers.storage == STORAGE_LOCAL;
}

NOT_INLINED static const char *write_fault(Sema *sema, const Expr *target)
{
    if (type_kind(target->type) != KIND_IMAGE &&
        (expr_memory_qualifiers(sema->types, target) & QUALIFIER_READONLY) &&
        !is_behind_reference(target) && !is_local(target))
        return "it is readonly";
    for (; expr_access_base(target); target = expr_access_base(target)) {
        if (target->kind == EXPR_SWIZZLE && repeats_component(target->swizzle))
            return "the swizzle repeats a component";
        if (target->kind == EXPR_MEMBER && type_kind(target->operand->type) == KIND_REFERENCE)
            return NULL;
        if (target->kind == EXPR_MEMBER &&
            type_is_buffer_type(sema->types, target->operand->type) &&
            expr_member(sema->types, target)->qualifiers.storage == STORAGE_BUFFER)
            return NULL;
        if (writes_other_vertex(sema, target))
            return "a per-vertex output must be indexed with gl_InvocationID";
    }

    if (expr_is_folded(target))
        return "it is a constant";
    if (target->kind != EXPR_VARIABLE)
        return "it is not a variable";
    note_written(sema, target->variable);
    return variable_write_fault(sema, target->variable);
}

/* Behind a reference only the referent's qualifiers count, not those of a block that holds it. */
void check_memory_writable(Sema *sema, Location location, const Expr *target)
{
    uint64_t flags = 0;
    for (; expr_access_base(target); target = expr_access_base(target)) {
        if (target->kind != EXPR_MEMBER)
            continue;
        flags |= expr_member(sema->types, target)->qualifiers.flags;
        if (type_kind(target->operand->type) == KIND_REFERENCE)
            break;
    }
    if (flags & QUALIFIER_READONLY)
        REPORT(sema, location, DIAG_readonly_written);
}

bool check_writable(Sema *sema, Location location, const Expr *target)
{
    if (target->kind == EXPR_VARIABLE && variable_is_plain_local(target->variable))
        return true;
    const char *fault = write_fault(sema, target);
    if (fault)
        fail_on(sema, target, location, DIAG_not_writable, fault);
    else if (sema->unit->flags & UNIT_PHYSICAL_ADDRESSES)
        check_memory_writable(sema, location, target);
    return !fault;
}

NOT_INLINED static bool check_access_readable(Sema *sema, const Expr *expr)
{
    if (type_kind(expr->type) == KIND_IMAGE)
        return true;
    const Qualifiers *qualifiers = expr_declared_qualifiers(sema->types, expr);
    const char *fault = NULL;
    if ((expr_memory_qualifiers(sema->types, expr) & QUALIFIER_WRITEONLY) &&
        !contains(sema, expr->type, CONTAINS_OPAQUE))
        fault = "it is writeonly";
    else if (qualifiers && qualifiers_have(qualifiers, QUALIFIER_EXPLICIT_INTERPOLATION))
        fault = "it is interpolated explicitly, with interpolateAtVertexAMD";
    if (fault)
        fail_on(sema, expr, expr->location, DIAG_not_readable, fault);
    return !fault;
}

bool check_readable(Sema *sema, const Expr *expr)
{
    bool may_be_unreadable = expr->kind == EXPR_VARIABLE ? expr->variable->qualifiers.flags != 0
                                                         : !!expr_access_base(expr);
    return (SHORT_WAYS && !may_be_unreadable) || check_access_readable(sema, expr);
}

/* The right operand as `target op= value` takes it, or NULL. */
static Expr *compound_operand(Sema *sema, Operator op, TypeId target, Expr *value)
{
    if (!type_is_numeric(target) || !type_is_numeric(value->type))
        return parameterized_compound_operand(sema, op, target, value);
    if (!operator_is_shift(op) && value->type != target)
        value = convert_implicitly(sema, value, type_with_scalar(value->type, type_scalar(target)));
    return value && binary_result_type(op, target, value->type) == target ? value : NULL;
}

Expr *make_assignment(Sema *sema, Location location, Operator op, Expr *target, Expr *value)
{
    Expr *converted = op == OP_NONE ? convert_implicitly(sema, value, target->type)
                                    : compound_operand(sema, op, target->type, value);
    if (!converted && op == OP_NONE)
        return fail_on(sema, value, location, DIAG_cannot_convert, spell(sema, value->type),
                       spell(sema, target->type));
    if (!converted)
        return fail_on(sema, value, location, DIAG_invalid_compound_assignment,
                       operator_spelling(op), spell(sema, target->type), spell(sema, value->type));
    Expr *expr = make_pair(sema, location, EXPR_ASSIGN, target->type, target, converted);
    expr->op = (uint8_t)op;
    settle_precision(sema, expr);
    return expr;
}

Expr *sema_assign(Sema *sema, Location location, Operator op, Expr *target, Expr *value)
{
    if (expr_is_error(target) || expr_is_error(value))
        return sema_error_expr(sema, location);
    if (!check_fixed_whole_value(sema, location, target, "assigned") ||
        !check_writable(sema, location, target) ||
        (type_is_array(value->type) && !check_whole_value(sema, location, value, "assigned")))
        return sema_error_expr(sema, location);
    check_readable(sema, value);
    if (op >= OP_REMAINDER)
        sema_require(sema, location, FEATURE_integer_operators);
    if (!type_is_numeric(target->type))
        require_arithmetic(sema, location, target->type);
    if (type_kind(target->type) == KIND_REFERENCE && (op == OP_ADD || op == OP_SUBTRACT)) {
        value = sema_binary(sema, location, op, target, value);
        if (expr_is_error(value))
            return value;
        op = OP_NONE;
    }
    return make_assignment(sema, location, op, target, value);
}
