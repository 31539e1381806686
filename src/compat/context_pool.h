/* Contexts that wait for their next compile, so that it touches no new memory. Any thread may call.
 */
#ifndef GLSPV_COMPAT_CONTEXT_POOL_H
#define GLSPV_COMPAT_CONTEXT_POOL_H

#include "glspv.h"

/* Those that come back beyond this are destroyed. */
enum { MAX_IDLE_CONTEXTS = 128 };

/* Zeroed, it is empty. */
typedef struct ContextPool {
    size_t idle_count;
    glspv_context *idle[MAX_IDLE_CONTEXTS];
} ContextPool;

/* NULL when out of memory. */
glspv_context *pool_take(ContextPool *pool);

/* Takes NULL too. */
void pool_return(ContextPool *pool, glspv_context *context);

/* Destroys those that wait. */
void pool_empty(ContextPool *pool);

#endif
