/* Counts what a context holds. */
#include "lsp/workspace/compiler.h"

#include "lsp/protocol/allocation.h"

#include <stdlib.h>

enum { MAX_KEPT_MEMORY = 32 << 20 };

static void *allocate(void *user, size_t size)
{
    Compiler *compiler = user;
    void *memory = size <= MAX_COMPILE_MEMORY - compiler->held ? malloc(size) : NULL;
    compiler->held += memory ? size : 0;
    return memory;
}

static void release(void *user, void *memory, size_t size)
{
    Compiler *compiler = user;
    compiler->held -= size;
    free(memory);
}

glspv_context *compiler_context(Compiler *compiler)
{
    if (!compiler->context)
        compiler->context =
            must_have(glspv_context_create(&(glspv_allocator){allocate, release, compiler}));
    return compiler->context;
}

void compiler_rest(Compiler *compiler)
{
    if (compiler->held > MAX_KEPT_MEMORY)
        compiler_destroy(compiler);
}

void compiler_destroy(Compiler *compiler)
{
    glspv_context_destroy(compiler->context);
    *compiler = (Compiler){0};
}
