/* Which variables glslang's modules declare, and in which storage. */
#include "sema/quirks/quirks.h"
#include "sema/state.h"

bool quirk_declares_once_named(const Sema *sema, const Variable *builtin, bool is_mesh_indices)
{
    bool is_patch = builtin->qualifiers.storage == STORAGE_IN &&
                    in_stage(sema, IN_TESS_CONTROL | IN_TESS_EVALUATION);
    bool was_unsized = is_mesh_indices || contains(sema, builtin->type, CONTAINS_UNSIZED_ARRAY) ||
                       (type_is_block(sema->types, builtin->type) && type_is_array(builtin->type));
    return was_unsized && !is_patch && !builtin->is_requalified;
}

bool quirk_may_be_local(const Variable *variable, const WrittenQualifiers *written)
{
    return variable->qualifiers.storage == STORAGE_GLOBAL && written->own.flags &&
           !written->own.precision;
}

void quirk_localize_decorated_globals(const Unit *unit)
{
    if (!unit->extensions.requested[GL_EXT_spirv_intrinsics] || !unit->entry_point ||
        unit->functions.count > 1 || unit->entry_point->calls.count || unit->calls.count)
        return;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        Qualifiers *qualifiers = &unit->globals.items[i]->qualifiers;
        if (qualifiers->storage == STORAGE_GLOBAL && qualifiers->spirv)
            qualifiers->storage = STORAGE_LOCAL;
    }
}

bool quirk_returns_by_copy(const Sema *sema, const Expr *call, TypeId type)
{
    if (call->kind != EXPR_BUILTIN || !type_is_parameterized_vector(sema->types, type))
        return false;
    LoweringHook hook = call->builtin->function->lowering.hook;
    return hook != LOWER_frexp && hook != LOWER_saturated_convert;
}

bool quirk_keeps_result_in_global(const Expr *call)
{
    if (call->kind == EXPR_CALL)
        return !call->function->result_flags || call->function->names_result_precision;
    if (type_kind(call->type) != KIND_PARAMETERIZED)
        return true;
    const Expr *model = call->arguments[0];
    return model->kind == EXPR_VARIABLE && model->variable->qualifiers.storage == STORAGE_GLOBAL;
}

uint8_t quirk_kept_result_precision(const Expr *call)
{
    bool is_long = call->kind == EXPR_BUILTIN && type_kind(call->type) == KIND_PARAMETERIZED;
    return (is_long ? call->arguments[0] : call)->precision;
}
