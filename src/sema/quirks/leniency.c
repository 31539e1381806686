/* What glslang accepts though the specification does not. */
#include "sema/quirks/quirks.h"

bool quirk_ignores_readonly(const Expr *target)
{
    const Variable *root = expr_root_variable(target);
    return expr_is_behind_reference(target) || (root && root->qualifiers.storage == STORAGE_LOCAL);
}

bool quirk_shares_instance_name(const Sema *sema, const Symbol *symbol, Storage storage)
{
    return symbol && symbol->kind == SYMBOL_VARIABLE &&
           type_is_block(sema->types, symbol->variable->type) &&
           symbol->variable->qualifiers.storage != storage;
}

bool quirk_repeats_uniform(Sema *sema, const Variable *variable)
{
    const Symbol *earlier = word_of(sema, variable->name)->symbol;
    return earlier && earlier->kind == SYMBOL_VARIABLE &&
           earlier->variable->qualifiers.storage == variable->qualifiers.storage &&
           types_equal(sema->types, earlier->variable->type, variable->type);
}

bool quirk_skips_parameter(const Prototype *prototype, TypeId type, const Name *name)
{
    return type == TYPE_VOID && !name && !prototype->has_parameter_text;
}

bool quirk_allows_repeated_member(const Member *first, const Member *second)
{
    return first->declaration == second->declaration;
}

bool quirk_may_drop_format(const Variable *parameter)
{
    return qualifiers_have(&parameter->qualifiers, QUALIFIER_WRITEONLY);
}

bool quirk_rounds_offsets(const Qualifiers *block)
{
    return !qualifiers_have(block, QUALIFIER_NAMED_PACKING);
}

bool quirk_allows_memory_qualifiers(const Sema *sema)
{
    return !at_global_scope(sema);
}
