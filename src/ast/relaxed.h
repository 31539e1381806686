/* Vulkan's relaxed rules (GL_EXT_vulkan_glsl_relaxed) let uniforms and atomic counters stand
 * outside blocks. Sema and the linker's checks treat these *loose* variables as OpenGL does, except
 * that a counter is a `buffer uint`. The linker then gathers them into blocks. */
#ifndef GLSPV_AST_RELAXED_H
#define GLSPV_AST_RELAXED_H

#include "ast/unit.h"

/* A struct is loose whatever it holds: its opaque members are taken out of it. */
static inline bool variable_is_loose(const TypeTable *types, const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    if (!storage_is_resource(storage) || variable->qualifiers.builtin)
        return false;
    TypeId element = type_without_arrays(types, variable->type);
    if (type_is_struct(element))
        return !type_is_block(types, element);
    return type_has_components(types, element) || type_kind(element) == KIND_REFERENCE;
}

#endif
