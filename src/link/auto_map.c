/* Automatic locations, sets and bindings, numbered as the reference numbers them: each stage on its
 * own, and locations from 0 whatever locations the shader has written out. */
#include "link/auto_map.h"

#include "types/layout.h"

static void take_locations(Variable *variable, uint32_t *next, uint32_t count)
{
    layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, *next);
    *next += count;
}

uint32_t mapper_io_location_count(const Mapper *mapper, const Variable *variable)
{
    const TypeTable *types = mapper->compilation->types;
    Stage stage = mapper->unit->dialect.stage;
    bool is_vertex_input = stage == STAGE_VERTEX && variable->qualifiers.storage == STORAGE_IN;
    TypeId type = link_io_type(types, variable, stage);
    /* The views of a per-view output share their locations. */
    if (stage == STAGE_MESH && qualifiers_have(&variable->qualifiers, QUALIFIER_PER_VIEW) &&
        type_is_array(type))
        type = type_element(types, type);
    return layout_location_count(types, type, is_vertex_input);
}

bool mapper_io_lacks_location(const Mapper *mapper, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    bool is_decorated_by_hand = qualifiers->spirv && qualifiers->spirv->decorations.count > 0;
    return !layout_has(&qualifiers->layout, LAYOUT_LOCATION) && !is_decorated_by_hand &&
           !link_is_builtin(mapper->compilation, variable);
}

static void map_input_or_output(Mapper *mapper, Variable *variable)
{
    if (!mapper_io_lacks_location(mapper, variable))
        return;
    bool is_input = variable->qualifiers.storage == STORAGE_IN;
    uint32_t *next = is_input ? &mapper->next_input : &mapper->next_output;
    take_locations(variable, next, mapper_io_location_count(mapper, variable));
}

static bool is_counter(const TypeTable *types, const Variable *variable)
{
    return type_without_arrays(types, variable->type) == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER);
}

bool mapper_uniform_lacks_location(const Mapper *mapper, const Variable *variable)
{
    const TypeTable *types = mapper->compilation->types;
    return !dialect_is_vulkan(&mapper->unit->dialect) &&
           !layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION) &&
           !type_is_block(types, variable->type) && !is_counter(types, variable);
}

static void map_uniform_location(Mapper *mapper, Variable *variable)
{
    const TypeTable *types = mapper->compilation->types;
    if (!mapper_uniform_lacks_location(mapper, variable))
        return;
    for (uint32_t i = 0; i < mapper->mapping->uniform_locations.count; i++) {
        const UniformLocation *asked = &mapper->mapping->uniform_locations.items[i];
        if (name_is(variable->name, asked->name)) {
            layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, asked->location);
            return;
        }
    }
    take_locations(variable, &mapper->next_uniform,
                   layout_uniform_location_count(types, variable->type));
}

static ResourceKind kind_of_image(TypeId type)
{
    switch (image_class(type)) {
    case IMAGE_SAMPLER: return RESOURCE_SAMPLER;
    case IMAGE_COMBINED: return RESOURCE_COMBINED_SAMPLER;
    case IMAGE_STORAGE: return RESOURCE_IMAGE;
    default: return RESOURCE_TEXTURE;
    }
}

/* RESOURCE_KIND_COUNT if it takes no binding. A struct takes one, whatever it holds. */
static ResourceKind kind_of(const TypeTable *types, const Variable *variable)
{
    TypeId type = type_without_arrays(types, variable->type);
    if (type_is_struct(type))
        return variable->qualifiers.storage == STORAGE_BUFFER ? RESOURCE_STORAGE_BUFFER
                                                              : RESOURCE_UNIFORM_BUFFER;
    if (type_kind(type) == KIND_IMAGE)
        return kind_of_image(type);
    if (type == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE))
        return RESOURCE_ACCELERATION_STRUCTURE;
    return type_is_family(types, type, FAMILY_TENSOR) ? RESOURCE_TENSOR : RESOURCE_KIND_COUNT;
}

/* As in the reference, a shift of 0 for one set does not override that for every set. */
static uint32_t base_of(const Mapper *mapper, ResourceKind kind, uint32_t declared_set)
{
    uint32_t general = 0, particular = 0;
    for (uint32_t i = 0; i < mapper->mapping->shifts.count; i++) {
        const BindingShift *shift = &mapper->mapping->shifts.items[i];
        if (shift->kind != kind || !dialect_in(&mapper->unit->dialect, shift->stages))
            continue;
        if (shift->is_for_every_set)
            general = shift->base;
        else if (shift->set == declared_set)
            particular = shift->base;
    }
    return particular ? particular : general;
}

static void place(const Mapper *mapper, Variable *variable, LayoutValue which, uint64_t value)
{
    bool is_set = which == LAYOUT_SET;
    uint32_t usual_bound = is_set ? SET_BOUND : BINDING_BOUND;
    uint32_t bound = mapper->unit->dialect.target.has_large_bindings ? INT32_MAX : usual_bound;
    if (value >= bound)
        diag_report(mapper->compilation->diagnostics, variable->location, DIAG_mapped_out_of_range,
                    link_name_of(mapper->compilation, variable)->text, is_set ? "set" : "binding",
                    (unsigned long long)value, bound - 1);
    layout_set(&variable->qualifiers.layout, which, (uint32_t)value);
}

void mapper_bind(Mapper *mapper, Variable *variable, uint32_t declared_set)
{
    const TypeTable *types = mapper->compilation->types;
    const Layout *layout = &variable->qualifiers.layout;
    bool is_explicit = layout_has(layout, LAYOUT_BINDING);
    bool is_assigned = mapper->is_live && mapper->is_live[variable->index];
    ResourceKind kind = kind_of(types, variable);
    if (kind == RESOURCE_KIND_COUNT || !(is_explicit || is_assigned))
        return;
    /* In OpenGL each element of an array has a binding of its own. */
    bool is_vulkan = dialect_is_vulkan(&mapper->unit->dialect);
    uint32_t count = is_vulkan ? 1 : link_element_count(types, variable->type);
    uint64_t base = base_of(mapper, kind, declared_set);
    Spans *taken = &mapper->bindings[mapper->mapping->numbers_kinds_apart ? kind : 0];
    Span span = {.space = layout->values[LAYOUT_SET]};
    span.first = is_explicit ? base + layout->values[LAYOUT_BINDING]
                             : spans_first_gap(taken, span.space, base, count);
    span.end = span.first + count;
    spans_cover(mapper->compilation->arena, taken, span);
    place(mapper, variable, LAYOUT_BINDING, span.first);
}

/* NULL if the user names none for the stage. */
static const DefaultSet *default_set(const Mapping *mapping, const Dialect *dialect)
{
    for (uint32_t i = mapping->default_sets.count; i > 0; i--) {
        if (dialect_in(dialect, mapping->default_sets.items[i - 1].stages))
            return &mapping->default_sets.items[i - 1];
    }
    return NULL;
}

uint32_t mapper_place_in_set(const Mapper *mapper, Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    uint32_t declared_set = layout->values[LAYOUT_SET];
    const DefaultSet *fallback = default_set(mapper->mapping, &mapper->unit->dialect);
    place(mapper, variable, LAYOUT_SET,
          fallback && !layout_has(layout, LAYOUT_SET) ? fallback->set : declared_set);
    return declared_set;
}

static void map_resource(Mapper *mapper, Variable *variable)
{
    mapper_bind(mapper, variable, mapper_place_in_set(mapper, variable));
    if (mapper->mapping->assigns_locations)
        map_uniform_location(mapper, variable);
}

bool is_mapped_resource(const Variable *variable)
{
    const uint64_t outside_sets =
        QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD | QUALIFIERS_HEAP_BLOCK;
    return link_is_resource(variable) && !variable->qualifiers.builtin &&
           !qualifiers_have(&variable->qualifiers, outside_sets);
}

unsigned mapping_rank_of(const Layout *layout)
{
    return (layout_has(layout, LAYOUT_BINDING) ? 0U : 2U) +
           (layout_has(layout, LAYOUT_SET) ? 0U : 1U);
}

static void map_resources(Mapper *mapper)
{
    VECTOR(Variable *) ranks[RANK_COUNT] = {{0}};
    for (uint32_t i = 0; i < mapper->unit->globals.count; i++) {
        Variable *variable = mapper->unit->globals.items[i];
        unsigned rank = mapping_rank_of(&variable->qualifiers.layout);
        if (is_mapped_resource(variable))
            VECTOR_PUSH(mapper->compilation->arena, &ranks[rank], variable);
    }
    for (unsigned rank = 0; rank < RANK_COUNT; rank++) {
        for (uint32_t i = 0; i < ranks[rank].count; i++)
            map_resource(mapper, ranks[rank].items[i]);
    }
}

static bool concerns(const Mapping *mapping, const Dialect *dialect)
{
    for (uint32_t i = 0; i < mapping->shifts.count; i++) {
        if (mapping->shifts.items[i].base && dialect_in(dialect, mapping->shifts.items[i].stages))
            return true;
    }
    return mapping->assigns_locations || mapping->assigns_bindings || default_set(mapping, dialect);
}

void link_auto_map(Compilation *compilation, const Unit *unit, const Mapping *mapping)
{
    if (!concerns(mapping, &unit->dialect))
        return;
    Mapper mapper = {.compilation = compilation,
                     .unit = unit,
                     .mapping = mapping,
                     .next_uniform = mapping->first_uniform_location};
    if (mapping->assigns_bindings)
        mapper.is_live = link_find_live_variables(compilation, unit);
    map_resources(&mapper);
    for (uint32_t i = 0; mapping->assigns_locations && i < unit->globals.count; i++) {
        Variable *variable = unit->globals.items[i];
        if (variable->qualifiers.storage == STORAGE_IN ||
            variable->qualifiers.storage == STORAGE_OUT)
            map_input_or_output(&mapper, variable);
    }
}
