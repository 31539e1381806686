/* The table of symbols, and the list of their uses. */
#include "query/analysis/state.h"

typedef struct Identity {
    const void *object;
    const Name *name;
    Entity *entity;
} Identity;

/* Where an entity was declared, in the first readings of the files. */
typedef struct Original {
    Location spelling, outer;
    Entity *entity;
} Original;

static uint32_t hash_identity(const void *object, const Name *name)
{
    return hash_mix(name->hash, (uint32_t)((uintptr_t)object / ARENA_ALIGNMENT));
}

Entity *entity_find(const Analysis *analysis, const void *object, const Name *name)
{
    if (!name)
        return NULL;
    HashProbe probe = hash_index_probe(&analysis->identity_index, hash_identity(object, name));
    for (uint32_t entry; (entry = hash_index_next(&analysis->identity_index, &probe));) {
        const Identity *identity = &analysis->identities.items[entry - 1];
        if (identity->object == object && identity->name == name)
            return identity->entity;
    }
    return NULL;
}

static Entity *make_entity(Analysis *analysis, const Entity *model)
{
    Entity *entity = arena_copy(analysis->arena, model, sizeof *model);
    glspv_symbol *symbol = &entity->symbol;
    symbol->name = entity->name->text;
    symbol->index = analysis->symbols.count;
    symbol->place = symbol->extent = symbol->scope = entity->first_extent = NO_SPAN;
    entity->position = NO_POSITION;
    VECTOR_PUSH(analysis->arena, &analysis->symbols, symbol);
    return entity;
}

static Entity *find_or_make_original(Analysis *analysis, const Entity *model, Location location)
{
    Original wanted = {
        .spelling = first_reading_of(analysis, spelling_of(analysis, location)),
        .outer =
            first_reading_of(analysis, source_remember_file_location(analysis->sources, location)),
    };
    const glspv_symbol *parent = model->symbol.parent;
    uint32_t hash = hash_mix(hash_identity(parent, model->name), wanted.spelling);
    HashProbe probe = hash_index_probe(&analysis->original_index, hash_mix(hash, wanted.outer));
    for (uint32_t entry; (entry = hash_index_next(&analysis->original_index, &probe));) {
        const Original *known = &analysis->originals.items[entry - 1];
        if (known->spelling == wanted.spelling && known->outer == wanted.outer &&
            known->entity->name == model->name && known->entity->symbol.parent == parent &&
            known->entity->symbol.kind == model->symbol.kind)
            return known->entity;
    }
    wanted.entity = make_entity(analysis, model);
    VECTOR_PUSH(analysis->arena, &analysis->originals, wanted);
    hash_index_insert(analysis->arena, &analysis->original_index, probe.hash,
                      analysis->originals.count);
    return wanted.entity;
}

Entity *entity_add(Analysis *analysis, const void *object, const Entity *model, Location location)
{
    Entity *entity = analysis->has_rereadings && location != NO_LOCATION
                         ? find_or_make_original(analysis, model, location)
                         : make_entity(analysis, model);
    VECTOR_PUSH(analysis->arena, &analysis->identities, (Identity){object, model->name, entity});
    hash_index_insert(analysis->arena, &analysis->identity_index,
                      hash_identity(object, model->name), analysis->identities.count);
    return entity;
}

void add_use(Analysis *analysis, const Entity *entity, Location location, uint32_t flags)
{
    glspv_use use = use_at(analysis, location);
    use.symbol = entity->symbol.index;
    use.flags |= flags;
    VECTOR_PUSH(analysis->arena, &analysis->uses, use);
}
