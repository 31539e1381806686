/* Marks the symbols that other stages or the host can tell only by their names. */
#include "query/analysis/state.h"

static bool has_location(const Analysis *analysis, const Variable *variable)
{
    if (layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION))
        return true;
    if (!type_is_block(analysis->types, variable->type))
        return false;
    const StructType *block =
        type_struct_info(analysis->types, type_without_arrays(analysis->types, variable->type));
    return block->member_count && layout_has(&block->members->qualifiers.layout, LAYOUT_LOCATION);
}

static bool is_known_by_name(const Analysis *analysis, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (qualifiers->builtin || !variable->is_declared)
        return false;
    if (storage_is_io(qualifiers->storage))
        return !has_location(analysis, variable);
    if (!variable_is_resource(variable))
        return false;
    return !dialect_makes_spirv(&analysis->unit->dialect) ||
           !(has_location(analysis, variable) || layout_has(&qualifiers->layout, LAYOUT_BINDING) ||
             qualifiers_have(qualifiers, QUALIFIERS_UNBOUND));
}

static void mark(Entity *entity)
{
    if (entity)
        entity->symbol.flags |= GLSPV_SYMBOL_INTERFACE;
}

static void mark_type(const Analysis *analysis, TypeId type, bool *is_marked)
{
    type = type_without_arrays(analysis->types, type);
    if (!type_is_struct(type) || is_marked[type_index(type)])
        return;
    is_marked[type_index(type)] = true;
    mark(entity_of_type(analysis, type));
    const StructType *info = type_struct_info(analysis->types, type);
    for (uint32_t i = 0; i < info->member_count; i++) {
        mark(entity_of_meaning(analysis, (Meaning){.kind = MEANS_MEMBER, .type = type},
                               info->members[i].name));
        mark_type(analysis, info->members[i].type, is_marked);
    }
}

void mark_interface(Analysis *analysis)
{
    const Unit *unit = analysis->unit;
    bool *is_marked = ARENA_ARRAY(analysis->arena, bool, analysis->types->entries.count);
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *variable = unit->globals.items[i];
        if (!is_known_by_name(analysis, variable))
            continue;
        if (!type_is_block(analysis->types, variable->type))
            mark(entity_find(analysis, variable, variable->name));
        mark_type(analysis, variable->type, is_marked);
    }
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        if (function == unit->entry_point || unit->dialect.target.is_library)
            mark(entity_find(analysis, function, function->name));
    }
}
