#include "compat/glslang/limits/table.h"

#include "glspv.h"
#include "platform/threads.h"

/* Filled when first asked for, which may be from a program's static initializer. */
const glslang_resource_t *limit_defaults(void)
{
    static glslang_resource_t limits;
    static bool is_filled;
    platform_lock_statics();
    for (size_t i = 0; !is_filled && i < LIMIT_COUNT; i++)
        limit_set(&limits, i, glspv_get_default_limit(i)->value);
    is_filled = true;
    platform_unlock_statics();
    return &limits;
}
