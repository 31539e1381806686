/* Automatic locations, sets and bindings, numbered as the reference numbers them: each stage on its
 * own, and locations from 0 whatever locations the shader has written out. */
#include "link/internal.h"
#include "link/spans.h"
#include "types/layout.h"

typedef struct Mapper {
    Compilation *compilation;
    const Unit *unit;
    const bool *is_live; /* by variable index; NULL unless bindings are mapped */
    Spans bindings;      /* a space for each set */
    uint32_t next_input, next_output, next_uniform;
} Mapper;

static void take_locations(Variable *variable, uint32_t *next, uint32_t count)
{
    layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, *next);
    *next += count;
}

static uint32_t io_location_count(const Mapper *mapper, const Variable *variable)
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

static void map_input_or_output(Mapper *mapper, Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    bool is_decorated_by_hand = qualifiers->spirv && qualifiers->spirv->decorations.count > 0;
    if (layout_has(&qualifiers->layout, LAYOUT_LOCATION) || is_decorated_by_hand ||
        link_is_builtin(mapper->compilation, variable))
        return;
    uint32_t *next = qualifiers->storage == STORAGE_IN ? &mapper->next_input : &mapper->next_output;
    take_locations(variable, next, io_location_count(mapper, variable));
}

static bool is_counter(const TypeTable *types, const Variable *variable)
{
    return type_without_arrays(types, variable->type) == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER);
}

static void map_uniform_location(Mapper *mapper, Variable *variable)
{
    const TypeTable *types = mapper->compilation->types;
    if (dialect_is_vulkan(&mapper->unit->dialect) ||
        layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION) ||
        type_is_block(types, variable->type) || is_counter(types, variable))
        return;
    take_locations(variable, &mapper->next_uniform,
                   layout_uniform_location_count(types, variable->type));
}

/* A struct does, whatever it holds. */
static bool takes_binding(const TypeTable *types, const Variable *variable)
{
    TypeId type = type_without_arrays(types, variable->type);
    return type_is_struct(type) || type_kind(type) == KIND_IMAGE ||
           type == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE) ||
           type_is_family(types, type, FAMILY_TENSOR);
}

/* A resource that is not live gets none, though it keeps the one that it names. */
static void map_binding(Mapper *mapper, Variable *variable)
{
    const TypeTable *types = mapper->compilation->types;
    Layout *layout = &variable->qualifiers.layout;
    bool is_explicit = layout_has(layout, LAYOUT_BINDING);
    if (!takes_binding(types, variable) || !(is_explicit || mapper->is_live[variable->index]))
        return;
    /* In OpenGL each element of an array has a binding of its own. */
    bool is_vulkan = dialect_is_vulkan(&mapper->unit->dialect);
    uint32_t count = is_vulkan ? 1 : link_element_count(types, variable->type);
    Span span = {.space = layout->values[LAYOUT_SET]};
    span.first = is_explicit ? layout->values[LAYOUT_BINDING]
                             : spans_first_gap(&mapper->bindings, span.space, count);
    span.end = span.first + count;
    spans_cover(mapper->compilation->arena, &mapper->bindings, span);
    layout_set(layout, LAYOUT_BINDING, (uint32_t)span.first);
}

static bool is_mapped_resource(const Variable *variable)
{
    const uint64_t outside_sets =
        QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD | QUALIFIERS_HEAP;
    return link_is_resource(variable) && !variable->qualifiers.builtin &&
           !qualifiers_have(&variable->qualifiers, outside_sets);
}

/* Resources that say more about their place go first. */
enum { RANK_COUNT = 4 };

static unsigned rank_of(const Layout *layout)
{
    return (layout_has(layout, LAYOUT_BINDING) ? 0U : 2U) +
           (layout_has(layout, LAYOUT_SET) ? 0U : 1U);
}

static void map_resources(Mapper *mapper, const LinkOptions *options)
{
    VECTOR(Variable *) ranks[RANK_COUNT] = {{0}};
    for (uint32_t i = 0; i < mapper->unit->globals.count; i++) {
        Variable *variable = mapper->unit->globals.items[i];
        unsigned rank = rank_of(&variable->qualifiers.layout);
        if (is_mapped_resource(variable))
            VECTOR_PUSH(mapper->compilation->arena, &ranks[rank], variable);
    }
    for (unsigned rank = 0; rank < RANK_COUNT; rank++) {
        for (uint32_t i = 0; i < ranks[rank].count; i++) {
            Variable *variable = ranks[rank].items[i];
            if (!layout_has(&variable->qualifiers.layout, LAYOUT_SET))
                layout_set(&variable->qualifiers.layout, LAYOUT_SET, 0);
            if (options->auto_map_bindings)
                map_binding(mapper, variable);
            if (options->auto_map_locations)
                map_uniform_location(mapper, variable);
        }
    }
}

void link_auto_map(Compilation *compilation, const Unit *unit, const LinkOptions *options)
{
    Mapper mapper = {.compilation = compilation, .unit = unit};
    if (options->auto_map_bindings)
        mapper.is_live = link_find_live_variables(compilation, unit);
    map_resources(&mapper, options);
    for (uint32_t i = 0; options->auto_map_locations && i < unit->globals.count; i++) {
        Variable *variable = unit->globals.items[i];
        if (variable->qualifiers.storage == STORAGE_IN ||
            variable->qualifiers.storage == STORAGE_OUT)
            map_input_or_output(&mapper, variable);
    }
}
