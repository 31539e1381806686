/* shaderc's compiler handle: a pool of warm contexts, one for each thread that compiles at once. */
#ifndef GLSPV_COMPAT_SHADERC_COMPILER_H
#define GLSPV_COMPAT_SHADERC_COMPILER_H

#include "compat/shaderc/interface.h"
#include "glspv.h"

/* NULL when out of memory. */
glspv_context *compiler_take_context(Compiler *compiler);
void compiler_return_context(Compiler *compiler, glspv_context *context);

#endif
