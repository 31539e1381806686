/* The options that say where resources go: checking them, and putting them in the linker's terms.
 */
#ifndef GLSPV_API_MAPPING_H
#define GLSPV_API_MAPPING_H

#include "glspv.h"
#include "map/map.h"

/* Returns what is wrong with them, or NULL. */
const char *mapping_check(const glspv_options *options);

/* As many as `options` has. */
const BlockBacking *mapping_backings(const glspv_options *options, Arena *arena);

/* Whether the block that gathers uniforms can do without an automatic binding. */
bool mapping_places_default_block(const glspv_options *options);

Mapping mapping_of(const glspv_options *options, Arena *arena);

#endif
