/* Rewrites of the linked tree, after which code generation can take it as it stands.
 * api/pipeline.c calls these in order. */
#ifndef GLSPV_LOWER_LOWER_H
#define GLSPV_LOWER_LOWER_H

#include "builtins/builtins.h"
#include "map/map.h"
#include "spirv/grammar/enums.h"

/* Marks the arithmetic that contributes to a `precise` object. */
void lower_precise(Compilation *compilation, const Unit *unit);

/* Decides whether the stage passes descriptors to its functions by value. */
void lower_heap_arguments(Compilation *compilation, Unit *unit);

/* Gives an image parameter without a format that of its arguments. */
void lower_image_formats(Compilation *compilation, const Unit *unit);

/* From what Vulkan's relaxed rules allow (ast/relaxed.h) to what Vulkan does: first each opaque
 * value in a struct becomes a variable, and then loose uniforms become members of blocks. The
 * stages must agree with each other, and have their arrays' sizes settled. */
void lower_opaque_members(Compilation *compilation, Unit *stage);
void lower_loose_uniforms(Compilation *compilation, Unit *const *stages, uint32_t count,
                          const Mapping *mapping);

/* Of a variable or a member. Code generation asks too, if y is held inverted. */
static inline bool is_position_output(const Qualifiers *qualifiers)
{
    return qualifiers->builtin && qualifiers->builtin->spirv_builtin == SpvBuiltInPosition &&
           qualifiers->storage == STORAGE_OUT;
}

/* Makes the y that leaves the stage the negative of the one that the shader wrote. */
void lower_inverted_y(Compilation *compilation, Unit *unit);

/* Makes each texture a combined sampler, and removes the samplers. */
void lower_separate_textures(Compilation *compilation, Unit *unit);

#endif
