/* What all shaders and programs share. */
#ifndef GLSPV_COMPAT_GLSLANG_PROCESS_H
#define GLSPV_COMPAT_GLSLANG_PROCESS_H

#include "compat/context_pool.h"

ContextPool *process_contexts(void);

/* Counts of references, which any thread may change. The second tells whether it was the last. */
void reference_add(size_t *count);
bool reference_drop(size_t *count);

#endif
