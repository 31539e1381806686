/* Locations, sets and bindings, for a whole program. */
#ifndef GLSPV_MAP_MAP_H
#define GLSPV_MAP_MAP_H

#include "ast/unit.h"

typedef enum ResourceKind {
    RESOURCE_SAMPLER,
    RESOURCE_TEXTURE,
    RESOURCE_COMBINED_SAMPLER,
    RESOURCE_IMAGE,
    RESOURCE_UNIFORM_BUFFER,
    RESOURCE_STORAGE_BUFFER,
    RESOURCE_ACCELERATION_STRUCTURE,
    RESOURCE_TENSOR,
    RESOURCE_KIND_COUNT
} ResourceKind;

typedef struct BindingShift {
    StageMask stages;
    ResourceKind kind;
    bool is_for_every_set;
    uint32_t set, base;
} BindingShift;

typedef struct DefaultSet {
    StageMask stages;
    uint32_t set;
} DefaultSet;

typedef struct UniformLocation {
    const char *name;
    uint32_t location;
} UniformLocation;

#define DEFAULT_UNIFORM_BLOCK "gl_DefaultUniformBlock"

/* For the relaxed rules. Without a name, the rest says nothing; nor does a number of UINT32_MAX. */
typedef struct GatheredBlock {
    const char *name;
    uint32_t set, binding;
} GatheredBlock;

/* What the user asks for. A zeroed one changes nothing. */
typedef struct Mapping {
    bool assigns_locations, assigns_bindings;
    bool numbers_kinds_apart;
    bool spans_stages; /* numbers as glslang's GLSL mapper does, not its default one */

    VECTOR(BindingShift) shifts;
    VECTOR(DefaultSet) default_sets;
    VECTOR(UniformLocation) uniform_locations;
    uint32_t first_uniform_location;
    GatheredBlock uniform_block, counter_blocks;
} Mapping;

/* Assigns what a linked program leaves open, and checks them all. */
void map_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                 const Mapping *mapping);

/* Checks those that it names, as far as `mapping` will not change them. */
void map_check_explicit(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                        const Mapping *mapping);

#endif
