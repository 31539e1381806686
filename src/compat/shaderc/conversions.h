/* The steps of a compile that SPIRV-Tools does. Each replaces a result's output, or fails it. */
#ifndef GLSPV_COMPAT_SHADERC_CONVERSIONS_H
#define GLSPV_COMPAT_SHADERC_CONVERSIONS_H

#include "compat/shaderc/options.h"
#include "compat/shaderc/result.h"

/* Does what the options ask for, if anything. Without SPIRV-Tools it only warns. */
void convert_to_optimized(Result *result, const Options *options, const char *name);

void convert_to_assembly(Result *result, const Options *options, const char *name);

/* As in the reference, the header says SPIR-V 1.0 whatever the options' target is. */
void convert_from_assembly(Result *result, const char *text, size_t length);

#endif
