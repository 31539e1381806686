/* Automatic locations and bindings for a whole program, as the reference's GLSL mapper gives them:
 * a name has one number in all stages, and takes the first gap that explicit numbers leave. */
#include "link/auto_map.h"
#include "link/matching.h"
#include "types/layout.h"

/* A declaration in one of the stages. */
typedef struct Entry {
    Variable *variable;
    const Unit *unit;
    const bool *is_live;
} Entry;

typedef VECTOR(Entry) Entries;

static bool has(const Variable *variable, LayoutValue which)
{
    return layout_has(&variable->qualifiers.layout, which);
}

static uint32_t value_of(const Variable *variable, LayoutValue which)
{
    return variable->qualifiers.layout.values[which];
}

static void enter(Mapper *mapper, const Entry *entry)
{
    mapper->unit = entry->unit;
    mapper->is_live = mapper->mapping->assigns_bindings ? entry->is_live : NULL;
}

/* Makes the variable the one that others of its name follow, unless there is one already. */
static void publish(Matcher *numbered, Variable *variable, LayoutValue which)
{
    if (has(variable, which) && !matcher_find(numbered, variable))
        matcher_add(numbered, variable);
}

static bool follow(Matcher *numbered, Variable *variable, LayoutValue which)
{
    const Variable *leader = has(variable, which) ? NULL : matcher_find(numbered, variable);
    if (!leader || value_of(leader, LAYOUT_SET) != value_of(variable, LAYOUT_SET))
        return false;
    layout_set(&variable->qualifiers.layout, which, value_of(leader, which));
    return true;
}

static void map_bindings(Mapper *mapper, const Entries *resources)
{
    Matcher bound = {.compilation = mapper->compilation, .relation = SAME_RESOURCE};
    for (uint32_t i = 0; i < resources->count; i++) {
        Variable *variable = resources->items[i].variable;
        enter(mapper, &resources->items[i]);
        uint32_t declared_set = mapper_place_in_set(mapper, variable);
        if (!follow(&bound, variable, LAYOUT_BINDING))
            mapper_bind(mapper, variable, declared_set);
        publish(&bound, variable, LAYOUT_BINDING);
    }
    /* What one stage does not use, a later one may. */
    for (uint32_t i = 0; i < resources->count; i++)
        follow(&bound, resources->items[i].variable, LAYOUT_BINDING);
}

/* Uniforms here take as many locations as inputs of their types would. */
static uint32_t location_count(const Mapper *mapper, const Variable *variable)
{
    return link_is_resource(variable)
               ? layout_location_count(mapper->compilation->types, variable->type, false)
               : mapper_io_location_count(mapper, variable);
}

static void take_locations(const Mapper *mapper, Spans *taken, Matcher *placed, Variable *variable)
{
    uint64_t first = value_of(variable, LAYOUT_LOCATION);
    spans_cover(mapper->compilation->arena, taken,
                (Span){.first = first, .end = first + location_count(mapper, variable)});
    publish(placed, variable, LAYOUT_LOCATION);
}

/* The entries share one range of locations. */
static void map_locations(Mapper *mapper, const Entries *entries, Relation relation)
{
    Matcher placed = {.compilation = mapper->compilation, .relation = relation};
    Spans taken = {0};
    for (uint32_t i = 0; i < entries->count; i++) {
        enter(mapper, &entries->items[i]);
        if (has(entries->items[i].variable, LAYOUT_LOCATION))
            take_locations(mapper, &taken, &placed, entries->items[i].variable);
    }
    for (uint32_t i = 0; i < entries->count; i++) {
        Variable *variable = entries->items[i].variable;
        enter(mapper, &entries->items[i]);
        bool lacks = relation == SAME_RESOURCE ? mapper_uniform_lacks_location(mapper, variable)
                                               : mapper_io_lacks_location(mapper, variable);
        if (!lacks || follow(&placed, variable, LAYOUT_LOCATION))
            continue;
        uint64_t first = spans_first_gap(&taken, 0, 0, location_count(mapper, variable));
        layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, (uint32_t)first);
        take_locations(mapper, &taken, &placed, variable);
    }
}

/* Those that are used come first. */
static void map_uniform_locations(Mapper *mapper, const Entries *resources)
{
    Entries ordered = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < resources->count; i++) {
            Entry entry = resources->items[i];
            if (entry.is_live[entry.variable->index] == (pass == 0))
                VECTOR_PUSH(mapper->compilation->arena, &ordered, entry);
        }
    }
    map_locations(mapper, &ordered, SAME_RESOURCE);
}

static void gather_io(Arena *arena, Entries *entries, const Unit *unit, Storage storage)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (unit->globals.items[i]->qualifiers.storage == storage)
            VECTOR_PUSH(arena, entries, (Entry){unit->globals.items[i], unit, NULL});
    }
}

/* Each stage's inputs go with the outputs of the stage before. */
static void map_interfaces(Mapper *mapper, Unit *const *stages, uint32_t stage_count)
{
    for (uint32_t i = 0; i <= stage_count; i++) {
        Entries interface = {0};
        if (i > 0)
            gather_io(mapper->compilation->arena, &interface, stages[i - 1], STORAGE_OUT);
        if (i < stage_count)
            gather_io(mapper->compilation->arena, &interface, stages[i], STORAGE_IN);
        map_locations(mapper, &interface, OUTPUT_TO_INPUT);
    }
}

static Entries gather_resources(const Mapper *mapper, Unit *const *stages, uint32_t stage_count)
{
    Compilation *compilation = mapper->compilation;
    Entries ranks[RANK_COUNT] = {{0}};
    for (Unit *const *unit = stages; unit < stages + stage_count; unit++) {
        const bool *is_live = link_find_live_variables(compilation, *unit);
        for (uint32_t i = 0; i < (*unit)->globals.count; i++) {
            Variable *variable = (*unit)->globals.items[i];
            Entries *rank = &ranks[mapping_rank_of(&variable->qualifiers.layout)];
            if (is_mapped_resource(variable))
                VECTOR_PUSH(compilation->arena, rank, (Entry){variable, *unit, is_live});
        }
    }
    for (unsigned rank = 1; rank < RANK_COUNT; rank++) {
        for (uint32_t i = 0; i < ranks[rank].count; i++)
            VECTOR_PUSH(compilation->arena, &ranks[0], ranks[rank].items[i]);
    }
    return ranks[0];
}

void link_map_across_stages(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                            const Mapping *mapping)
{
    Mapping adjusted = *mapping;
    adjusted.numbers_kinds_apart |= !dialect_is_vulkan(&stages[0]->dialect);
    Mapper mapper = {.compilation = compilation, .mapping = &adjusted};
    Entries resources = gather_resources(&mapper, stages, stage_count);
    map_bindings(&mapper, &resources);
    if (!mapping->assigns_locations)
        return;
    map_uniform_locations(&mapper, &resources);
    map_interfaces(&mapper, stages, stage_count);
}
