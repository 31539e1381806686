/* The steps of automatic mapping that are the same within a stage and across stages. */
#ifndef GLSPV_LINK_AUTO_MAP_H
#define GLSPV_LINK_AUTO_MAP_H

#include "link/internal.h"
#include "link/spans.h"

typedef struct Mapper {
    Compilation *compilation;
    const Unit *unit;
    const bool *is_live; /* by variable index; NULL unless bindings are mapped */
    const Mapping *mapping;
    Spans bindings[RESOURCE_KIND_COUNT]; /* a space for each set; the kinds may share the first */
    uint32_t next_input, next_output, next_uniform;
} Mapper;

bool mapper_io_lacks_location(const Mapper *mapper, const Variable *variable);
uint32_t mapper_io_location_count(const Mapper *mapper, const Variable *variable);
bool mapper_uniform_lacks_location(const Mapper *mapper, const Variable *variable);

bool is_mapped_resource(const Variable *variable);

/* Resources that say more about their place go first. */
enum { RANK_COUNT = 4 };

unsigned mapping_rank_of(const Layout *layout);

/* Returns the set that the resource itself names, or 0. */
uint32_t mapper_place_in_set(const Mapper *mapper, Variable *variable);

/* A resource that is not live gets no binding, though it keeps the one that it names. */
void mapper_bind(Mapper *mapper, Variable *variable, uint32_t declared_set);

#endif
