/* The includer of a program that has none: it reads files. */
#ifndef GLSPV_COMPAT_GLSLANG_C_INTERFACE_FILES_H
#define GLSPV_COMPAT_GLSLANG_C_INTERFACE_FILES_H

#include "compat/glslang/core.h"

typedef struct OpenFile OpenFile;

/* Its user data points to an `OpenFile *`, the innermost, which starts as NULL. */
glsl_include_callbacks_t file_includer(void);

#endif
