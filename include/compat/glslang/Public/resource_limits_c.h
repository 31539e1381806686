/* The default resource limits and their text form, for C. */
#ifndef GLSPV_GLSLANG_PUBLIC_RESOURCE_LIMITS_C_H
#define GLSPV_GLSLANG_PUBLIC_RESOURCE_LIMITS_C_H

#include "../Include/glslang_c_interface.h"

#ifdef __cplusplus
extern "C" {
#endif

GLSLANG_EXPORT const glslang_resource_t *glslang_default_resource(void);

/* One for the program to fill. It starts zeroed. */
GLSLANG_EXPORT glslang_resource_t *glslang_resource(void);

/* The defaults, as lines of a name and a number. The caller frees the text. */
GLSLANG_EXPORT const char *glslang_default_resource_string(void);

/* Sets the limits that such a text names. */
GLSLANG_EXPORT void glslang_decode_resource_limits(glslang_resource_t *limits, char *text);

#ifdef __cplusplus
}
#endif

#endif
