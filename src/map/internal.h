/* What the files of automatic mapping share.
 *
 * glslang has two mappers. Its default one numbers each stage alone, and locations from 0
 * whatever the shader has written out. Its GLSL mapper, `Mapping.spans_stages`, fills the gaps in
 * the whole program. Both are followed wherever their numbers neither collide nor disagree. */
#ifndef GLSPV_MAP_INTERNAL_H
#define GLSPV_MAP_INTERNAL_H

#include "interface/globals.h"
#include "interface/pipelines.h"
#include "map/map.h"

/* A declaration in one of the stages. */
typedef struct Declaration {
    Variable *variable;
    const Unit *unit;
} Declaration;

typedef VECTOR(Declaration) Declarations;

typedef struct Mapper {
    Compilation *compilation;
    const Mapping *mapping;
    const bool *is_live[STAGE_COUNT]; /* by variable index; found when first needed */
} Mapper;

static inline bool mapper_is_live(Mapper *mapper, Declaration declaration)
{
    const bool **is_live = &mapper->is_live[declaration.unit->dialect.stage];
    if (!*is_live)
        *is_live = find_live_variables(mapper->compilation, declaration.unit);
    return (*is_live)[declaration.variable->index];
}

/* bindings.c: shifts bindings too, and gives resources their sets. */
void mapper_bind(Mapper *mapper, Declarations declarations);

/* locations.c */

bool mapper_io_lacks_location(const Mapper *mapper, const Variable *variable);
bool mapper_uniform_lacks_location(const Mapper *mapper, const Variable *variable);

/* Gives `follower` the locations and components that `leader`, of the same type, has. */
void mapper_copy_locations(const Mapper *mapper, Variable *follower, const Variable *leader);

/* Whether an output and an input of one name are the two ends of a value. */
bool mapper_are_partners(const Mapper *mapper, Declaration a, Declaration b);

void mapper_count_uniforms(Mapper *mapper, Declarations resources);
void mapper_count_junction(Mapper *mapper, Junction junction);

/* packed_locations.c */
void mapper_pack_uniforms(Mapper *mapper, Declarations resources);
void mapper_pack_junction(Mapper *mapper, Junction junction);

#endif
