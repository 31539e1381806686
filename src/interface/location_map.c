/* Counts the locations of each declaration, enters them, and finds overlaps and gaps. */
#include "interface/location_map.h"
#include "types/layout.h"

enum { ALL_COMPONENTS = 0xF };

const StructType *global_block_of_located_members(const Compilation *compilation,
                                                  const Variable *variable)
{
    const StructType *block =
        variable_is_resource(variable) ? NULL : global_block(compilation, variable);
    /* If one has, sema has given all of them one, or reported that it cannot. */
    return block && block->member_count > 0 &&
                   layout_has(&block->members[0].qualifiers.layout, LAYOUT_LOCATION)
               ? block
               : NULL;
}

static Claimant whole_variable(const Compilation *compilation, Stage stage,
                               const Variable *variable)
{
    return (Claimant){global_name(compilation, variable), &variable->qualifiers, variable->location,
                      global_located_type(compilation->types, variable, stage)};
}

static Claimant member_of_block(const TypeTable *types, const Member *member)
{
    return (Claimant){member->name, &member->qualifiers, member->location,
                      layout_type_of_one_view(types, member)};
}

bool global_find_claimant(const Compilation *compilation, Stage stage, const Variable *variable,
                          uint32_t index, Claimant *claimant)
{
    const StructType *block = global_block_of_located_members(compilation, variable);
    if (index >=
        (block ? block->member_count : layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION)))
        return false;
    *claimant = block ? member_of_block(compilation->types, &block->members[index])
                      : whole_variable(compilation, stage, variable);
    return true;
}

static Interface interface_of(const Qualifiers *qualifiers)
{
    switch (qualifiers->storage) {
    case STORAGE_IN: return INTERFACE_INPUT;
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

/* A dvec4 takes one location as OpenGL's vertex input, and two as Vulkan's. */
static uint32_t count_locations(const TypeTable *types, const Dialect *dialect, Interface interface,
                                TypeId type, bool is_exact)
{
    switch (interface) {
    case INTERFACE_INPUT:
        return layout_location_count(types, type,
                                     dialect->stage == STAGE_VERTEX &&
                                         !(is_exact && dialect_is_vulkan(dialect)));
    case INTERFACE_OUTPUT:
    case INTERFACE_SECOND_OUTPUT: return layout_location_count(types, type, false);
    case INTERFACE_UNIFORM:
        return is_exact ? layout_uniform_location_count(types, type)
                        : type_element_count(types, type);
    case INTERFACE_BUFFER:
    case INTERFACE_TILE_IMAGE: return type_element_count(types, type);
    default: return 1;
    }
}

uint32_t global_location_count(const Compilation *compilation, const Dialect *dialect,
                               const Variable *variable)
{
    return count_locations(compilation->types, dialect, interface_of(&variable->qualifiers),
                           global_located_type(compilation->types, variable, dialect->stage), true);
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

static uint64_t bits_below(uint64_t location)
{
    return location < 64 ? (UINT64_C(1) << location) - 1 : UINT64_MAX;
}

static uint64_t low_locations_of(Span span)
{
    return bits_below(span.end) & ~bits_below(span.first);
}

static void enter_claims(LocationMap *map)
{
    for (uint32_t i = 0; i < map->unentered.count; i++) {
        Claim claim = map->unentered.items[i];
        for (unsigned j = 0; j < LOCATION_COMPONENTS; j++, claim.span.space++) {
            if (claim.components >> j & 1)
                spans_insert(map->compilation->arena, &map->locations, claim.span);
        }
    }
    map->unentered.count = 0;
}

/* What keeps `own` from having these components, or NULL. */
static const Span *find_obstacle(LocationMap *map, const Claimant *own, Claim claim)
{
    Span span = claim.span;
    if (SHORT_WAYS && span.end <= 64 &&
        !(map->low_locations[span.space / LOCATION_COMPONENTS] & low_locations_of(span)))
        return NULL;
    enter_claims(map);
    for (unsigned i = 0; i < LOCATION_COMPONENTS; i++, span.space++) {
        const Span *taken;
        for (Span rest = span; rest.first < rest.end && (taken = spans_find(&map->locations, rest));
             rest.first = taken->end) {
            if ((claim.components >> i & 1) ||
                !may_share_location(map->compilation->types, own,
                                    &map->claimants.items[taken->owner]))
                return taken;
        }
    }
    return NULL;
}

static void report_overlap(const LocationMap *map, Claim claim, const Span *taken)
{
    Diagnostics *diagnostics = map->compilation->diagnostics;
    const Claimant *own = &map->claimants.items[claim.span.owner];
    const Claimant *other = &map->claimants.items[taken->owner];
    uint32_t shared = (uint32_t)(claim.span.first > taken->first ? claim.span.first : taken->first);
    if (map->scrutiny == SCRUTINY_EXACT)
        diag_report(diagnostics, own->location, DIAG_locations_collide, own->name->text,
                    other->name->text, shared);
    else if (claim.components >> taken->space % LOCATION_COMPONENTS & 1)
        diag_report(diagnostics, own->location, DIAG_location_overlap, own->name->text,
                    other->name->text, shared);
    else
        diag_report(diagnostics, own->location, DIAG_location_alias_mismatch, own->name->text,
                    shared, other->name->text);
    diag_report(diagnostics, other->location, DIAG_other_declaration);
}

/* A wide vector makes two claims, as a dvec3 leaves half of its second location. Returns how many.
 */
static unsigned make_claims(const LocationMap *map, const Dialect *dialect, Interface interface,
                            const Claimant *claimant, uint64_t first, Claim claims[2])
{
    const TypeTable *types = map->compilation->types;
    uint32_t count = count_locations(types, dialect, interface, claimant->type,
                                     map->scrutiny != SCRUTINY_OF_GLSLANG);
    Span span = {interface * LOCATION_COMPONENTS, map->claimants.count, first, first + count};
    claims[0] = (Claim){span, components_of(types, claimant)};
    if (count != 2 || !type_is_vector(claimant->type))
        return count > 0;
    claims[1] = (Claim){span, claims[0].components >> LOCATION_COMPONENTS};
    claims[0].span.end = claims[1].span.first = first + 1;
    return 2;
}

static bool take(LocationMap *map, Claim claim)
{
    const Span *taken = find_obstacle(map, &map->claimants.items[claim.span.owner], claim);
    if (taken && map->scrutiny != SCRUTINY_SILENT) {
        report_overlap(map, claim, taken);
        return false;
    }
    if (taken) {
        spans_cover(map->compilation->arena, &map->contested, claim.span);
        return true;
    }
    map->low_locations[claim.span.space / LOCATION_COMPONENTS] |= low_locations_of(claim.span);
    VECTOR_PUSH(map->compilation->arena, &map->unentered, claim);
    return true;
}

static void add_claimant(LocationMap *map, const Dialect *dialect, Interface interface,
                         Claimant claimant)
{
    const Layout *layout = &claimant.qualifiers->layout;
    if (!layout_has(layout, LAYOUT_LOCATION) || claimant.type == TYPE_ERROR)
        return;
    Claim claims[2];
    unsigned count =
        make_claims(map, dialect, interface, &claimant, layout->values[LAYOUT_LOCATION], claims);
    VECTOR_PUSH(map->compilation->arena, &map->claimants, claimant);
    for (unsigned i = 0; i < count; i++) {
        if (!take(map, claims[i]))
            return;
    }
}

void location_map_add(LocationMap *map, const Dialect *dialect, const Variable *variable)
{
    Interface interface = interface_of(&variable->qualifiers);
    /* Desktop OpenGL lets vertex attributes alias. */
    bool may_alias = interface == INTERFACE_INPUT && dialect->stage == STAGE_VERTEX &&
                     !dialect_is_es(dialect) && !dialect_is_vulkan(dialect);
    if (interface == INTERFACE_NONE || (may_alias && map->scrutiny != SCRUTINY_SILENT))
        return;
    const Compilation *compilation = map->compilation;
    const StructType *block = global_block_of_located_members(compilation, variable);
    for (uint32_t i = 0; block && i < block->member_count; i++)
        add_claimant(map, dialect, interface,
                     member_of_block(compilation->types, &block->members[i]));
    if (!block && layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION))
        add_claimant(map, dialect, interface,
                     whole_variable(compilation, dialect->stage, variable));
}

uint64_t location_map_first_free(LocationMap *map, const Dialect *dialect, const Variable *variable,
                                 uint64_t least)
{
    if (map->claimants.count == 0)
        return least;
    Claimant claimant = whole_variable(map->compilation, dialect->stage, variable);
    Interface interface = interface_of(&variable->qualifiers);
    for (;;) {
        Claim claims[2];
        unsigned count = make_claims(map, dialect, interface, &claimant, least, claims);
        const Span *taken = NULL;
        for (unsigned i = 0; i < count && !taken; i++) {
            taken = spans_find(&map->contested, claims[i].span);
            taken = taken ? taken : find_obstacle(map, &claimant, claims[i]);
        }
        if (!taken)
            return least;
        least = taken->end;
    }
}
