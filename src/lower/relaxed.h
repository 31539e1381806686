/* Turns what Vulkan's relaxed rules allow (ast/relaxed.h) into what Vulkan does. */
#ifndef GLSPV_LOWER_RELAXED_H
#define GLSPV_LOWER_RELAXED_H

#include "link/internal.h"

/* relaxed_blocks.c: the stages must agree with each other, and have their arrays' sizes settled. */
void link_gather_loose_uniforms(Compilation *compilation, Unit *const *stages, uint32_t count,
                                const Mapping *mapping);

/* relaxed_structs.c: makes each opaque value in a struct a uniform or parameter of its own. */
void link_extract_opaque_members(Compilation *compilation, Unit *stage);

#endif
