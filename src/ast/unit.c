/* Makes variables, and answers questions about a unit's declarations. */
#include "ast/unit.h"

Variable *variable_new(Compilation *compilation, const Name *name, TypeId type, Location location)
{
    Variable *variable = ARENA_NEW(compilation->arena, Variable);
    variable->name = name;
    variable->type = type;
    variable->location = location;
    variable->index = compilation->variable_count++;
    return variable;
}

bool qualifiers_are_arrayed_io(const Qualifiers *qualifiers, Stage stage)
{
    bool is_input = qualifiers->storage == STORAGE_IN;
    bool is_output = qualifiers->storage == STORAGE_OUT;
    bool is_patch = qualifiers_have(qualifiers, QUALIFIER_PATCH);
    switch (stage) {
    case STAGE_GEOMETRY: return is_input;
    case STAGE_TESS_CONTROL: return (is_input || is_output) && !is_patch;
    case STAGE_TESS_EVALUATION: return is_input && !is_patch;
    case STAGE_FRAGMENT: return is_input && qualifiers_have(qualifiers, QUALIFIERS_PER_VERTEX);
    case STAGE_MESH: return is_output && !qualifiers_have(qualifiers, QUALIFIER_PER_TASK);
    default: return false;
    }
}

/* An incoming payload can be passed on, and both vendors' attributes serve alike. */
static Storage storage_group(Storage storage)
{
    switch (storage) {
    case STORAGE_RAY_PAYLOAD_IN: return STORAGE_RAY_PAYLOAD;
    case STORAGE_CALLABLE_DATA_IN: return STORAGE_CALLABLE_DATA;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT: return STORAGE_HIT_OBJECT_ATTRIBUTE_NV;
    default: return storage;
    }
}

static uint32_t hash_place(Storage storage, uint32_t location)
{
    return hash_mix(hash_mix(0, location), storage_group(storage));
}

static const Variable *find_seen(const LocatedGlobals *located, const Unit *unit, Storage storage,
                                 uint32_t location)
{
    HashProbe probe = hash_index_probe(&located->index, hash_place(storage, location));
    for (uint32_t entry; (entry = hash_index_next(&located->index, &probe));) {
        const Variable *variable = unit->globals.items[entry - 1];
        if (storage_group((Storage)variable->qualifiers.storage) == storage_group(storage) &&
            variable->qualifiers.layout.values[LAYOUT_LOCATION] == location)
            return variable;
    }
    return NULL;
}

const Variable *unit_find_located(Arena *arena, LocatedGlobals *located, const Unit *unit,
                                  Storage storage, uint32_t location)
{
    while (located->seen_count < unit->globals.count) {
        const Qualifiers *qualifiers = &unit->globals.items[located->seen_count++]->qualifiers;
        Storage own = (Storage)qualifiers->storage;
        uint32_t place = qualifiers->layout.values[LAYOUT_LOCATION];
        if (layout_has(&qualifiers->layout, LAYOUT_LOCATION) &&
            !find_seen(located, unit, own, place))
            hash_index_insert(arena, &located->index, hash_place(own, place), located->seen_count);
    }
    return find_seen(located, unit, storage, location);
}

bool signature_takes_exactly(const TypeTable *table, const Signature *signature,
                             const TypeId *types, uint32_t count)
{
    if (signature->parameter_count != count)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!types_equal(table, signature->parameters[i].type, types[i]))
            return false;
    }
    return true;
}
