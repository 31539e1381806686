/* Declarations of one unit that claim the same location, component or offset. */
#include "link/internal.h"
#include "link/spans.h"
#include "types/layout.h"

enum { LOCATION_COMPONENTS = 4, ALL_COMPONENTS = 0xF, COUNTER_SIZE = 4 };

/* The things that number their locations independently. */
typedef enum Interface {
    INTERFACE_NONE,
    INTERFACE_INPUT,
    INTERFACE_OUTPUT,
    INTERFACE_SECOND_OUTPUT, /* layout(index = 1) */
    INTERFACE_UNIFORM,
    INTERFACE_BUFFER,
    INTERFACE_RAY_PAYLOAD,
    INTERFACE_CALLABLE_DATA,
    INTERFACE_HIT_OBJECT,
    INTERFACE_TILE_IMAGE,
    INTERFACE_COUNT
} Interface;

typedef struct Claimant {
    const Name *name;
    Location location;
    TypeId type;
    const Qualifiers *qualifiers;
} Claimant;

typedef struct Claim {
    Span span;
    unsigned components;
} Claim;

typedef struct Occupancy {
    Compilation *compilation;
    const Dialect *dialect;
    VECTOR(Claimant) claimants; /* the owners of the spans; the last is the one being placed */
    Spans locations;            /* a space for each component of each interface */
    /* Locations are seldom shared or high, and a bit for each shows that at once. Claims are put in
     * `locations` only when one comes that needs a closer look. */
    uint64_t low_locations[INTERFACE_COUNT];
    VECTOR(Claim) unentered;
    Spans feedback; /* a space for each buffer */
    Spans counters; /* a space for each binding */
    Captures captures;
} Occupancy;

static uint32_t add_claimant(Occupancy *occupancy, Claimant claimant)
{
    VECTOR_PUSH(occupancy->compilation->arena, &occupancy->claimants, claimant);
    return occupancy->claimants.count - 1;
}

static uint32_t first_shared_slot(const Span *a, const Span *b)
{
    return (uint32_t)(a->first > b->first ? a->first : b->first);
}

static void claim_bytes(Occupancy *occupancy, Spans *spans, Span span, DiagnosticId overlap)
{
    const Span *taken = spans_find(spans, span);
    if (!taken) {
        spans_insert(occupancy->compilation->arena, spans, span);
        return;
    }
    const Claimant *own = &occupancy->claimants.items[span.owner];
    const Claimant *other = &occupancy->claimants.items[taken->owner];
    Diagnostics *diagnostics = occupancy->compilation->diagnostics;
    diag_report(diagnostics, own->location, (int)overlap, own->name->text, other->name->text,
                first_shared_slot(&span, taken), span.space);
    diag_report(diagnostics, other->location, DIAG_other_declaration);
}

static bool may_share_location(const TypeTable *types, const Claimant *a, const Claimant *b)
{
    const uint64_t must_agree = (QUALIFIERS_INTERPOLATION & ~QUALIFIER_SMOOTH) |
                                QUALIFIER_CENTROID | QUALIFIER_SAMPLE | QUALIFIER_PATCH;
    ScalarKind first = type_scalar(type_without_arrays(types, a->type));
    ScalarKind second = type_scalar(type_without_arrays(types, b->type));
    return scalar_is_float(first) == scalar_is_float(second) &&
           scalar_bits(first) == scalar_bits(second) &&
           ((a->qualifiers->flags ^ b->qualifiers->flags) & must_agree) == 0;
}

/* Reports what keeps the span's owner from having these components of its locations. */
static bool components_are_free(const Occupancy *occupancy, Span span, unsigned components)
{
    Diagnostics *diagnostics = occupancy->compilation->diagnostics;
    const Claimant *own = &occupancy->claimants.items[span.owner];
    for (unsigned i = 0; i < LOCATION_COMPONENTS; i++, span.space++) {
        const Span *taken = spans_find(&occupancy->locations, span);
        if (!taken)
            continue;
        const Claimant *other = &occupancy->claimants.items[taken->owner];
        uint32_t location = first_shared_slot(&span, taken);
        if (components >> i & 1) {
            diag_report(diagnostics, own->location, DIAG_location_overlap, own->name->text,
                        other->name->text, location);
        } else if (!may_share_location(occupancy->compilation->types, own, other)) {
            diag_report(diagnostics, own->location, DIAG_location_alias_mismatch, own->name->text,
                        location, other->name->text);
        } else {
            continue;
        }
        diag_report(diagnostics, other->location, DIAG_other_declaration);
        return false;
    }
    return true;
}

static void enter_claim(Occupancy *occupancy, Claim claim)
{
    for (unsigned i = 0; i < LOCATION_COMPONENTS; i++, claim.span.space++) {
        if (claim.components >> i & 1)
            spans_insert(occupancy->compilation->arena, &occupancy->locations, claim.span);
    }
}

static uint64_t bits_below(uint64_t location)
{
    return location < 64 ? (UINT64_C(1) << location) - 1 : UINT64_MAX;
}

static bool claim_components(Occupancy *occupancy, Span span, unsigned components)
{
    uint64_t *taken = &occupancy->low_locations[span.space / LOCATION_COMPONENTS];
    uint64_t wanted = bits_below(span.end) & ~bits_below(span.first);
    if (span.end > 64 || (*taken & wanted)) {
        for (uint32_t i = 0; i < occupancy->unentered.count; i++)
            enter_claim(occupancy, occupancy->unentered.items[i]);
        occupancy->unentered.count = 0;
        if (!components_are_free(occupancy, span, components))
            return false;
    }
    *taken |= wanted;
    VECTOR_PUSH(occupancy->compilation->arena, &occupancy->unentered, (Claim){span, components});
    return true;
}

/* A bit for each 32-bit component; a wide vector's run on into a second location. */
static unsigned components_of(const TypeTable *types, const Claimant *claimant)
{
    TypeId element = type_without_arrays(types, claimant->type);
    if (!type_is_scalar_or_vector(element))
        return ALL_COMPONENTS;
    unsigned count = type_rows(element) * (scalar_bits(type_scalar(element)) == 64 ? 2 : 1);
    uint32_t first = claimant->qualifiers->layout.values[LAYOUT_COMPONENT] % LOCATION_COMPONENTS;
    return ((1U << count) - 1) << first;
}

static uint32_t location_count(const Occupancy *occupancy, Interface interface, TypeId type)
{
    const TypeTable *types = occupancy->compilation->types;
    switch (interface) {
    case INTERFACE_INPUT:
        return layout_location_count(types, type, occupancy->dialect->stage == STAGE_VERTEX);
    case INTERFACE_OUTPUT:
    case INTERFACE_SECOND_OUTPUT: return layout_location_count(types, type, false);
    case INTERFACE_UNIFORM:
    case INTERFACE_BUFFER:
    case INTERFACE_TILE_IMAGE: return link_element_count(types, type);
    default: return 1;
    }
}

static void claim_locations(Occupancy *occupancy, Interface interface, Claimant claimant)
{
    const TypeTable *types = occupancy->compilation->types;
    if (!layout_has(&claimant.qualifiers->layout, LAYOUT_LOCATION) || claimant.type == TYPE_ERROR)
        return;
    if (qualifiers_have(claimant.qualifiers, QUALIFIER_PER_VIEW) && type_is_array(claimant.type))
        claimant.type = type_element(types, claimant.type);
    Span span = {.space = interface * LOCATION_COMPONENTS,
                 .owner = add_claimant(occupancy, claimant),
                 .first = claimant.qualifiers->layout.values[LAYOUT_LOCATION]};
    uint32_t count = location_count(occupancy, interface, claimant.type);
    unsigned components = components_of(types, &claimant);
    if (count == 2 && type_is_vector(claimant.type)) {
        span.end = span.first + 1;
        if (!claim_components(occupancy, span, components))
            return;
        span.first++;
        count = 1;
        components >>= LOCATION_COMPONENTS;
    }
    span.end = span.first + count;
    if (count > 0)
        claim_components(occupancy, span, components);
}

static Interface interface_of(const Dialect *dialect, const Qualifiers *qualifiers)
{
    /* Desktop OpenGL lets vertex attributes alias. */
    bool inputs_may_alias =
        dialect->stage == STAGE_VERTEX && !dialect_is_es(dialect) && !dialect_is_vulkan(dialect);
    switch (qualifiers->storage) {
    case STORAGE_IN: return inputs_may_alias ? INTERFACE_NONE : INTERFACE_INPUT;
    case STORAGE_OUT:
        return qualifiers->layout.values[LAYOUT_INDEX] ? INTERFACE_SECOND_OUTPUT : INTERFACE_OUTPUT;
    case STORAGE_UNIFORM: return INTERFACE_UNIFORM;
    case STORAGE_BUFFER: return INTERFACE_BUFFER;
    case STORAGE_RAY_PAYLOAD:
    case STORAGE_RAY_PAYLOAD_IN: return INTERFACE_RAY_PAYLOAD;
    case STORAGE_CALLABLE_DATA:
    case STORAGE_CALLABLE_DATA_IN: return INTERFACE_CALLABLE_DATA;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_NV:
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT: return INTERFACE_HIT_OBJECT;
    case STORAGE_TILE_IMAGE: return INTERFACE_TILE_IMAGE;
    default: return INTERFACE_NONE;
    }
}

static void place_locations(Occupancy *occupancy, const Variable *variable)
{
    const Compilation *compilation = occupancy->compilation;
    const Qualifiers *qualifiers = &variable->qualifiers;
    Interface interface = interface_of(occupancy->dialect, qualifiers);
    if (interface == INTERFACE_NONE)
        return;
    if (layout_has(&qualifiers->layout, LAYOUT_LOCATION)) {
        TypeId type = link_io_type(compilation->types, variable, occupancy->dialect->stage);
        const Name *name = link_name_of(compilation, variable);
        claim_locations(occupancy, interface,
                        (Claimant){name, variable->location, type, qualifiers});
        return;
    }
    const StructType *block =
        link_is_resource(variable) ? NULL : link_block_of(compilation, variable);
    for (uint32_t i = 0; block && i < block->member_count; i++) {
        const Member *member = &block->members[i];
        claim_locations(
            occupancy, interface,
            (Claimant){member->name, member->location, member->type, &member->qualifiers});
    }
}

static void place_captures(Occupancy *occupancy, const Variable *variable)
{
    occupancy->captures.count = 0;
    link_list_captures(occupancy->compilation, variable, &occupancy->captures);
    for (uint32_t i = 0; i < occupancy->captures.count; i++) {
        const Capture *capture = &occupancy->captures.items[i];
        Claimant claimant = {.name = capture->name, .location = capture->location};
        Span span = {capture->buffer, add_claimant(occupancy, claimant), capture->offset,
                     capture->end};
        claim_bytes(occupancy, &occupancy->feedback, span, DIAG_feedback_overlap);
    }
}

static void place_counter(Occupancy *occupancy, const Variable *variable)
{
    const TypeTable *types = occupancy->compilation->types;
    const Layout *layout = &variable->qualifiers.layout;
    if (!layout_has(layout, LAYOUT_OFFSET) || !layout_has(layout, LAYOUT_BINDING) ||
        type_without_arrays(types, variable->type) != TYPE_HANDLE(HANDLE_ATOMIC_COUNTER))
        return;
    Claimant claimant = {.name = variable->name, .location = variable->location};
    Span span = {.space = layout->values[LAYOUT_BINDING],
                 .owner = add_claimant(occupancy, claimant),
                 .first = layout->values[LAYOUT_OFFSET]};
    span.end = span.first + (uint64_t)COUNTER_SIZE * link_element_count(types, variable->type);
    claim_bytes(occupancy, &occupancy->counters, span, DIAG_counter_overlap);
}

void link_check_unit(Compilation *compilation, const Unit *unit)
{
    Occupancy occupancy = {.compilation = compilation, .dialect = &unit->dialect};
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *variable = unit->globals.items[i];
        if (variable->type == TYPE_ERROR)
            continue;
        place_locations(&occupancy, variable);
        place_counter(&occupancy, variable);
        if (unit->flags & UNIT_TRANSFORM_FEEDBACK)
            place_captures(&occupancy, variable);
    }
}
