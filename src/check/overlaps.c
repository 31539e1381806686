/* Declarations that claim the same location, component or offset. */
#include "check/check.h"
#include "interface/location_map.h"

typedef struct Owner {
    const Name *name;
    Location location;
} Owner;

typedef struct Occupancy {
    LocationMap map;
    VECTOR(Owner) owners; /* of the spans below */
    Spans feedback;       /* a space for each buffer */
    Spans counters;       /* a space for each binding */
    Captures captures;
} Occupancy;

static uint32_t add_owner(Occupancy *occupancy, const Name *name, Location location)
{
    VECTOR_PUSH(occupancy->map.compilation->arena, &occupancy->owners, (Owner){name, location});
    return occupancy->owners.count - 1;
}

static void claim_bytes(Occupancy *occupancy, Spans *spans, Span span, DiagnosticId overlap)
{
    const Span *taken = spans_find(spans, span);
    if (!taken) {
        if (span.first < span.end)
            spans_insert(occupancy->map.compilation->arena, spans, span);
        return;
    }
    const Owner *own = &occupancy->owners.items[span.owner];
    const Owner *other = &occupancy->owners.items[taken->owner];
    Diagnostics *diagnostics = occupancy->map.compilation->diagnostics;
    uint32_t shared = (uint32_t)(span.first > taken->first ? span.first : taken->first);
    if (occupancy->map.scrutiny == SCRUTINY_EXACT)
        diag_report(diagnostics, own->location, DIAG_offsets_collide, own->name->text,
                    other->name->text, shared,
                    spans == &occupancy->feedback ? "transform feedback buffer" : "binding",
                    span.space);
    else
        diag_report(diagnostics, own->location, (int)overlap, own->name->text, other->name->text,
                    shared, span.space);
    diag_report(diagnostics, other->location, DIAG_other_declaration);
}

static void place_captures(Occupancy *occupancy, const Variable *variable)
{
    occupancy->captures.count = 0;
    global_list_captures(occupancy->map.compilation, variable, &occupancy->captures);
    for (uint32_t i = 0; i < occupancy->captures.count; i++) {
        const Capture *capture = &occupancy->captures.items[i];
        Span span = {capture->buffer, add_owner(occupancy, capture->name, capture->location),
                     capture->offset, capture->end};
        claim_bytes(occupancy, &occupancy->feedback, span, DIAG_feedback_overlap);
    }
}

static void place_counter(Occupancy *occupancy, const Variable *variable)
{
    const TypeTable *types = occupancy->map.compilation->types;
    const Layout *layout = &variable->qualifiers.layout;
    if (!layout_has(layout, LAYOUT_OFFSET) || !layout_has(layout, LAYOUT_BINDING) ||
        type_without_arrays(types, variable->type) != TYPE_HANDLE(HANDLE_ATOMIC_COUNTER))
        return;
    Span span = {.space = layout->values[LAYOUT_BINDING],
                 .owner = add_owner(occupancy, variable->name, variable->location),
                 .first = layout->values[LAYOUT_OFFSET]};
    span.end =
        span.first + (uint64_t)ATOMIC_COUNTER_SIZE * type_element_count(types, variable->type);
    claim_bytes(occupancy, &occupancy->counters, span, DIAG_counter_overlap);
}

static void place(Occupancy *occupancy, const Unit *unit, const Variable *variable)
{
    location_map_add(&occupancy->map, &unit->dialect, variable);
    place_counter(occupancy, variable);
    if (unit->flags & UNIT_TRANSFORM_FEEDBACK)
        place_captures(occupancy, variable);
}

/* Most units place only inputs and outputs that take one location each, and a different one. */
static bool is_plainly_apart(const Compilation *compilation, const Unit *unit)
{
    uint64_t inputs = 0, outputs = 0;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *variable = unit->globals.items[i];
        const Layout *layout = &variable->qualifiers.layout;
        if (layout_has(layout, LAYOUT_OFFSET))
            return false;
        if (!global_has_locations(compilation, variable))
            continue;
        Storage storage = (Storage)variable->qualifiers.storage;
        uint64_t *taken = storage == STORAGE_IN ? &inputs : &outputs;
        uint32_t location = layout->values[LAYOUT_LOCATION];
        if ((storage != STORAGE_IN && storage != STORAGE_OUT) ||
            !type_is_scalar_or_vector(variable->type) ||
            scalar_bits(type_scalar(variable->type)) == 64 || location >= 64 ||
            (*taken >> location & 1))
            return false;
        *taken |= UINT64_C(1) << location;
    }
    return !(unit->flags & UNIT_TRANSFORM_FEEDBACK);
}

void check_unit_overlaps(Compilation *compilation, const Unit *unit)
{
    if (SHORT_WAYS && is_plainly_apart(compilation, unit))
        return;
    Occupancy occupancy = {.map = {.compilation = compilation, .scrutiny = SCRUTINY_OF_GLSLANG}};
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (unit->globals.items[i]->type != TYPE_ERROR)
            place(&occupancy, unit, unit->globals.items[i]);
    }
}

bool unit_may_hide_overlaps(const Compilation *compilation, const Unit *unit)
{
    const uint32_t miscounted = CONTAINS_64_BIT | CONTAINS_ARRAY | CONTAINS_STRUCT;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *variable = unit->globals.items[i];
        if ((type_contents(compilation->types, variable->type) & miscounted) &&
            global_has_locations(compilation, variable))
            return true;
    }
    return false;
}

/* The stages share their uniforms, and each has its own inputs and outputs. */
void check_pipeline_overlaps(Compilation *compilation, const Pipeline *pipeline)
{
    const uint32_t places = 1U << LAYOUT_LOCATION | 1U << LAYOUT_OFFSET;
    Occupancy shared = {.map = {.compilation = compilation, .scrutiny = SCRUTINY_EXACT}};
    NameMap placed = {0};
    for (Unit *const *unit = pipeline->stages; unit < pipeline->stages + pipeline->count; unit++) {
        Occupancy own = {.map = {.compilation = compilation, .scrutiny = SCRUTINY_EXACT}};
        for (uint32_t i = 0; i < (*unit)->globals.count; i++) {
            Variable *variable = (*unit)->globals.items[i];
            if (!variable_is_resource(variable)) {
                place(&own, *unit, variable);
            } else if ((variable->qualifiers.layout.present & places) &&
                       !global_block(compilation, variable) &&
                       !name_map_get(&placed, variable->name)) {
                name_map_set(compilation->arena, &placed, variable->name, variable);
                place(&shared, *unit, variable);
            }
        }
    }
}
