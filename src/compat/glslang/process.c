#include "compat/glslang/process.h"

#include "compat/glslang/core.h"
#include "glslang/build_info.h"
#include "platform/threads.h"

static ContextPool contexts;
static size_t client_count;

ContextPool *process_contexts(void)
{
    return &contexts;
}

void reference_add(size_t *count)
{
    platform_lock_statics();
    ++*count;
    platform_unlock_statics();
}

bool reference_drop(size_t *count)
{
    platform_lock_statics();
    bool is_last = *count == 0 || --*count == 0;
    platform_unlock_statics();
    return is_last;
}

void glslang_get_version(glslang_version_t *version)
{
    *version = (glslang_version_t){GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR,
                                   GLSLANG_VERSION_PATCH, GLSLANG_VERSION_FLAVOR};
}

int glslang_initialize_process(void)
{
    reference_add(&client_count);
    return 1;
}

void glslang_finalize_process(void)
{
    if (reference_drop(&client_count))
        pool_empty(&contexts);
}
