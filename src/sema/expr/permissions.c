/* What may be written, what may be read, and what may be used as a whole. */
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"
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

NOT_INLINED static const char *write_fault(Sema *sema, const Expr *target)
{
    if (type_kind(target->type) != KIND_IMAGE &&
        (expr_memory_qualifiers(sema->types, target) & QUALIFIER_READONLY) &&
        !quirk_ignores_readonly(target))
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
    if (sema->index)
        index_note_write(sema->index, target);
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

bool check_whole_value(Sema *sema, Location location, const Expr *expr, const char *operation)
{
    if (type_is_numeric(expr->type))
        return true;
    uint32_t contents = type_contents(sema->types, expr->type);
    const char *fault = NULL;
    if ((contents & CONTAINS_OPAQUE) && !has_extension(sema, GL_ARB_bindless_texture))
        fault = "it is or holds an opaque type";
    else if (type_is_unsized_array(sema->types, expr->type))
        fault = "its size is not declared";
    else if (type_is_block(sema->types, expr->type))
        fault = "it is a block";
    else if (type_kind(expr->type) == KIND_STRING)
        fault = "it is a string";
    else if (expr->type == TYPE_FUNCTION)
        fault = "it is a function";
    if (fault)
        fail_on(sema, expr, location, DIAG_not_a_whole_value, spell(sema, expr->type), operation,
                fault);
    else if (contents & CONTAINS_ARRAY)
        sema_require(sema, location, FEATURE_array_values);
    return !fault;
}

bool check_fixed_whole_value(Sema *sema, Location location, const Expr *expr, const char *operation)
{
    if (!type_is_numeric(expr->type) && contains(sema, expr->type, CONTAINS_SPECIALIZED_SIZE)) {
        fail_on(sema, expr, location, DIAG_not_a_whole_value, spell(sema, expr->type), operation,
                "its size is a specialization constant");
        return false;
    }
    return check_whole_value(sema, location, expr, operation);
}
