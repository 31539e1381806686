#include "compat/context_pool.h"

#include "platform/threads.h"

static glspv_context *take_idle(ContextPool *pool)
{
    platform_lock_statics();
    glspv_context *context = pool->idle_count ? pool->idle[--pool->idle_count] : NULL;
    platform_unlock_statics();
    return context;
}

glspv_context *pool_take(ContextPool *pool)
{
    glspv_context *context = take_idle(pool);
    return context ? context : glspv_context_create(NULL);
}

void pool_return(ContextPool *pool, glspv_context *context)
{
    if (!context)
        return;
    platform_lock_statics();
    bool has_room = pool->idle_count < MAX_IDLE_CONTEXTS;
    if (has_room)
        pool->idle[pool->idle_count++] = context;
    platform_unlock_statics();
    if (!has_room)
        glspv_context_destroy(context);
}

void pool_empty(ContextPool *pool)
{
    for (glspv_context *context; (context = take_idle(pool));)
        glspv_context_destroy(context);
}
