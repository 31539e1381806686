/* The library of default resource limits, under its names for C++. */
#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/resource_limits_c.h"

#include <cstddef>
#include <memory>
#include <new>

static_assert(sizeof(TBuiltInResource) == sizeof(glslang_resource_t) &&
              offsetof(TBuiltInResource, limits) == offsetof(glslang_resource_t, limits));

const TBuiltInResource *GetDefaultResources()
{
    return reinterpret_cast<const TBuiltInResource *>(glslang_default_resource());
}

TBuiltInResource *GetResources()
{
    return reinterpret_cast<TBuiltInResource *>(glslang_resource());
}

std::string GetDefaultTBuiltInResourceString()
{
    const std::unique_ptr<char, void (*)(void *)> text(
        const_cast<char *>(glslang_default_resource_string()), free);
    if (!text)
        throw std::bad_alloc();
    return text.get();
}

void DecodeResourceLimits(TBuiltInResource *limits, char *text)
{
    glslang_decode_resource_limits(reinterpret_cast<glslang_resource_t *>(limits), text);
}
