#include "compat/shaderc/compiler.h"

#include "platform/threads.h"

#include <stdlib.h>

/* Beyond so many threads, the last ones make a context for each compile. */
enum { MAX_IDLE_CONTEXTS = 256 };

struct Compiler {
    Mutex *mutex;
    size_t idle_count;
    glspv_context *idle[MAX_IDLE_CONTEXTS];
};

Compiler *shaderc_compiler_initialize(void)
{
    Compiler *compiler = calloc(1, sizeof *compiler);
    if (!compiler)
        return NULL;
    compiler->mutex = platform_mutex_create();
    if (compiler->mutex)
        return compiler;
    free(compiler);
    return NULL;
}

void shaderc_compiler_release(Compiler *compiler)
{
    if (!compiler)
        return;
    for (size_t i = 0; i < compiler->idle_count; i++)
        glspv_context_destroy(compiler->idle[i]);
    platform_mutex_destroy(compiler->mutex);
    free(compiler);
}

glspv_context *compiler_take_context(Compiler *compiler)
{
    platform_mutex_lock(compiler->mutex);
    glspv_context *context = compiler->idle_count ? compiler->idle[--compiler->idle_count] : NULL;
    platform_mutex_unlock(compiler->mutex);
    return context ? context : glspv_context_create(NULL);
}

void compiler_return_context(Compiler *compiler, glspv_context *context)
{
    platform_mutex_lock(compiler->mutex);
    bool has_room = compiler->idle_count < MAX_IDLE_CONTEXTS;
    if (has_room)
        compiler->idle[compiler->idle_count++] = context;
    platform_mutex_unlock(compiler->mutex);
    if (!has_room)
        glspv_context_destroy(context);
}
