/* Which declarations hold which components of which locations. */
#ifndef GLSPV_INTERFACE_LOCATION_MAP_H
#define GLSPV_INTERFACE_LOCATION_MAP_H

#include "interface/globals.h"
#include "interface/spans.h"

enum { LOCATION_COMPONENTS = 4 };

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

/* A variable, or a member of a block whose members have their own locations. */
typedef struct Claimant {
    const Name *name;
    const Qualifiers *qualifiers;
    Location location;
    TypeId type; /* for one vertex, primitive or view */
} Claimant;

typedef struct Claim {
    Span span;
    unsigned components;
} Claim;

typedef enum Scrutiny {
    SCRUTINY_OF_GLSLANG, /* counts too few locations for some types; an overlap is an error */
    SCRUTINY_EXACT,      /* an overlap is forbidden */
    SCRUTINY_SILENT      /* counts exactly, and only marks what is taken */
} Scrutiny;

/* Start one with the first two fields. */
typedef struct LocationMap {
    Compilation *compilation;
    Scrutiny scrutiny;
    VECTOR(Claimant) claimants; /* the owners of the spans */
    Spans locations;            /* a space for each component of each interface */
    Spans contested;            /* what those that overlap others would take */
    /* Locations are seldom shared or high, and a bit for each shows that at once. Claims are put in
     * `locations` only when one comes that needs a closer look. */
    uint64_t low_locations[INTERFACE_COUNT];
    VECTOR(Claim) unentered;
} LocationMap;

/* The block of an input or output whose members have their own locations, or NULL. */
const StructType *global_block_of_located_members(const Compilation *compilation,
                                                  const Variable *variable);

static inline bool global_has_locations(const Compilation *compilation, const Variable *variable)
{
    return layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION) ||
           global_block_of_located_members(compilation, variable);
}

/* The parts of a variable that have locations, by index. Returns false past the last. */
bool global_find_claimant(const Compilation *compilation, Stage stage, const Variable *variable,
                          uint32_t index, Claimant *claimant);

/* How many locations an input, output or uniform takes. */
uint32_t global_location_count(const Compilation *compilation, const Dialect *dialect,
                               const Variable *variable);

/* Takes the locations that the variable has, if any. */
void location_map_add(LocationMap *map, const Dialect *dialect, const Variable *variable);

/* The lowest location, `least` or above, that the variable could be given. */
uint64_t location_map_first_free(LocationMap *map, const Dialect *dialect, const Variable *variable,
                                 uint64_t least);

#endif
