/* The default resource limits and their text form, for C++. */
#ifndef GLSPV_GLSLANG_PUBLIC_RESOURCELIMITS_H
#define GLSPV_GLSLANG_PUBLIC_RESOURCELIMITS_H

#include "../Include/ResourceLimits.h"
#include "../Include/visibility.h"

#include <string>

GLSLANG_EXPORT const TBuiltInResource *GetDefaultResources();

/* One for the program to fill. It starts zeroed. */
GLSLANG_EXPORT TBuiltInResource *GetResources();

/* The defaults, as lines of a name and a number. */
GLSLANG_EXPORT std::string GetDefaultTBuiltInResourceString();

/* Sets the limits that such a text names. */
GLSLANG_EXPORT void DecodeResourceLimits(TBuiltInResource *limits, char *text);

#endif
